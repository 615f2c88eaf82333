/** What the printers of a model's graph share. Each form has a package below this one. */
@NullMarked
package dev.neurogrove.models.export;

import org.jspecify.annotations.NullMarked;
