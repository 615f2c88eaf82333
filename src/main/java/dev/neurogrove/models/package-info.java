/** Keeps each run's network with its preprocessing and provenance, and serves it in every form. */
@NullMarked
package dev.neurogrove.models;

import org.jspecify.annotations.NullMarked;
