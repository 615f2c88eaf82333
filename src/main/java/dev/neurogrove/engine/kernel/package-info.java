/**
 * All vector code. Patterns lie in the lanes, and the kernels know nothing of networks. Three rules hold here:
 * <ul>
 * <li>Only exactly specified operations are used, and sums run in 16 stripes that are folded in a fixed order. So the
 * bits are the same at every vector width, interpreted or compiled.
 * <li>No vector passes through a method of ours. C2 may decline to inline one, and then boxes every vector.
 * <li>Slot numbers become raw addresses, checked only by assertions. Callers derive them from a validated wiring.
 * </ul>
 */
@NullMarked
package dev.neurogrove.engine.kernel;

import org.jspecify.annotations.NullMarked;
