package dev.neurogrove.engine.kernel;

/** Builds an element-wise expression from ONNX operators, so that a curve can state its exported form. */
public interface Formula {

  /** Adds an operator that needs no attributes, such as Tanh or Where, and returns the name of its result. */
  String apply(String operator, String... operands);

  String constant(float value);
}
