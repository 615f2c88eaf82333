/** What a single cell can mean, and what it does mean under its column's rule, in uploads and predictions alike. */
@NullMarked
package dev.neurogrove.datasets.reading.values;

import org.jspecify.annotations.NullMarked;
