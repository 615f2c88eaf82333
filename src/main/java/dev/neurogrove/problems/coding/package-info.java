/** Codes raw rows for a network, with the same bits for training and for predictions. */
@NullMarked
package dev.neurogrove.problems.coding;

import org.jspecify.annotations.NullMarked;
