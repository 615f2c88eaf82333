/** The one network representation and its forward pass. */
@NullMarked
package dev.neurogrove.engine.network;

import org.jspecify.annotations.NullMarked;
