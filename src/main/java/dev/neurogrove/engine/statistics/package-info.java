/** Statistics over repeated runs: estimates, ranks and paired tests. */
@NullMarked
package dev.neurogrove.engine.statistics;

import org.jspecify.annotations.NullMarked;
