/** How JSON is read and written. */
@NullMarked
package dev.neurogrove.platform.json;

import org.jspecify.annotations.NullMarked;
