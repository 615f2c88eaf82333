/** Surveys each column's cells to find its type and rule, and then builds its blocks and its profile. */
@NullMarked
package dev.neurogrove.datasets.reading.profile;

import org.jspecify.annotations.NullMarked;
