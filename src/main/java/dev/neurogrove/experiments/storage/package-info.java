/** What the database holds, by experiment and data set. */
@NullMarked
package dev.neurogrove.experiments.storage;

import org.jspecify.annotations.NullMarked;
