/** What the settings and networks of several methods have in common. */
@NullMarked
package dev.neurogrove.engine.algorithm.common;

import org.jspecify.annotations.NullMarked;
