/** Studies that are ready to submit, kept as JSON under resources/presets. */
@NullMarked
package dev.neurogrove.experiments.presets;

import org.jspecify.annotations.NullMarked;
