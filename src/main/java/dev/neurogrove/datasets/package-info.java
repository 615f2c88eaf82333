/** Data sets over HTTP: upload, list, preview, download and delete. */
@NullMarked
package dev.neurogrove.datasets;

import org.jspecify.annotations.NullMarked;
