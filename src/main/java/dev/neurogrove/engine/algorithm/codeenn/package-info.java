/** Cooperative coevolution of deep networks, one sub-population per connection layer. */
@NullMarked
package dev.neurogrove.engine.algorithm.codeenn;

import org.jspecify.annotations.NullMarked;
