/** What every feature stands on: the embedded database, JSON, errors and pages. */
@NullMarked
package dev.neurogrove.platform;

import org.jspecify.annotations.NullMarked;
