/** The embedded server, the connections and their errors. */
@NullMarked
package dev.neurogrove.platform.database;

import org.jspecify.annotations.NullMarked;
