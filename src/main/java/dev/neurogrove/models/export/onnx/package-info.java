/** Writes a model as one ONNX graph, from raw columns to labels and numbers. */
@NullMarked
package dev.neurogrove.models.export.onnx;

import org.jspecify.annotations.NullMarked;
