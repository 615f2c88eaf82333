/** Codes raw rows for a network, with the same bits for training and for predictions. */
@NullMarked
package dev.neurogrove.datasets.coding;

import org.jspecify.annotations.NullMarked;
