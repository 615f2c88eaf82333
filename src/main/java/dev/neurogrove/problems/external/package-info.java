/** Problems whose fitness is the client's own. */
@NullMarked
package dev.neurogrove.problems.external;

import org.jspecify.annotations.NullMarked;
