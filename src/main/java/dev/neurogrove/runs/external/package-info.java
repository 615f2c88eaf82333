/** Ask and tell: the networks that wait for clients, and the clients' answers. */
@NullMarked
package dev.neurogrove.runs.external;

import org.jspecify.annotations.NullMarked;
