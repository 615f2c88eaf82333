/** Errors of networks on rows. */
@NullMarked
package dev.neurogrove.engine.scoring;

import org.jspecify.annotations.NullMarked;
