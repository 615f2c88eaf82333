/** Turns a file of any format into lines of cells. To read another format, add a TableFile and name it in OpenFile. */
@NullMarked
package dev.neurogrove.datasets.reading.format;

import org.jspecify.annotations.NullMarked;
