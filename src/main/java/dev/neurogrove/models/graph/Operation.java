package dev.neurogrove.models.graph;

/** What a {@link Value} makes of its operands. Each printer has a case for each of these. */
@SuppressWarnings("ArrayRecordComponent")
public sealed interface Operation permits Operation.Constant, Operation.Read, Operation.Recall, Operation.Parameter,
    Operation.Sum, Operation.Lookup, Operation.Call, Primitive {

  record Constant(double number) implements Operation {}

  /** One of the {@link ModelGraph#inputs}. */
  record Read(int input) implements Operation {}

  /** What one of the {@link ModelGraph#memory} values was a step ago, or 0 at the first step. */
  record Recall(int slot) implements Operation {}

  /** In the body of a {@link Routine}, one of its arguments. */
  record Parameter(int index) implements Operation {}

  /** The constant plus each operand times its weight. */
  record Sum(double[] weights, double constant) implements Operation {}

  /** The entry whose index is the operand, or 0 if there is none. */
  record Lookup(double[] table) implements Operation {}

  record Call(Routine routine) implements Operation {}
}
