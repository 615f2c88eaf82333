/** How the engine borrows threads and is told to stop. */
@NullMarked
package dev.neurogrove.engine.parallel;

import org.jspecify.annotations.NullMarked;
