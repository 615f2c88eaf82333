/** Vector arithmetic on Java arrays, whose bounds the JVM checks. It follows the kernel's rules for the same bits. */
@NullMarked
package dev.neurogrove.engine.vectors;

import org.jspecify.annotations.NullMarked;
