/** What Prometheus is told about the queue and about this node's work. */
@NullMarked
package dev.neurogrove.runs.metrics;

import org.jspecify.annotations.NullMarked;
