/** The genome, operators and selection of Neural Diversity Machines, shared by SEDeeNN and CoDeeNN. */
@NullMarked
package dev.neurogrove.engine.algorithm.diversity;

import org.jspecify.annotations.NullMarked;
