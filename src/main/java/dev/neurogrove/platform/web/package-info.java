/** Errors, pages and parameters of the HTTP API. */
@NullMarked
package dev.neurogrove.platform.web;

import org.jspecify.annotations.NullMarked;
