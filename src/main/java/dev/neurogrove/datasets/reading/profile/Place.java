package dev.neurogrove.datasets.reading.profile;

/**
 * Where a column stands in its file.
 *
 * @param cell the column's place in a line
 * @param named whether the file names the column
 * @param description such as "column 3 ('mass')"
 */
record Place(String name, int cell, boolean first, boolean named, boolean fileHasHeader, String description) {}
