/** Which run gets which thread on which node, and what happens when a node is lost. */
@NullMarked
package dev.neurogrove.runs.queue;

import org.jspecify.annotations.NullMarked;
