/**
 * Reads a file, as people save it, into typed columns, or refuses it with the cause. It knows nothing of HTTP. The
 * steps each have a package: {@code format} turns bytes into lines of cells, {@code layout} picks the rows among the
 * lines, {@code profile} decides on each column and builds it, and {@code values} reads a single cell.
 */
@NullMarked
package dev.neurogrove.datasets.reading;

import org.jspecify.annotations.NullMarked;
