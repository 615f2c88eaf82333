/** Who may call the service: the holders of its keys or, where it has none, the programs of this machine. */
@NullMarked
package dev.neurogrove.platform.access;

import org.jspecify.annotations.NullMarked;
