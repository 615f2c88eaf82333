package dev.neurogrove.models.graph;

import dev.neurogrove.engine.data.Head;
import dev.neurogrove.problems.coding.Anchor;
import dev.neurogrove.problems.coding.Preprocessing;
import dev.neurogrove.problems.coding.Target;
import java.util.ArrayList;
import java.util.List;

/** From the network's outputs to scores, and to numbers in the targets' units. */
record Decodings(Codings codings, boolean logits) {

  List<Decoded> of(Preprocessing preprocessing, List<Value> outputs) {
    List<Decoded> answers = new ArrayList<>();
    for (Head head : preprocessing.heads()) {
      List<Value> own = outputs.subList(head.firstOutput(), head.firstOutput() + head.outputs());
      answers.add(switch (preprocessing.targets().get(answers.size())) {
        case Target.Classes target -> new Decoded.Label(target.key(), target.labels(), scores(own), own, logits);
        case Target.Numeric target -> new Decoded.Quantity(target.key(), number(target, own.getFirst()));
      });
    }
    return answers;
  }

  private Value number(Target.Numeric target, Value output) {
    Value number = output.as(ValueType.DOUBLE).line(target.deviation(), target.mean());
    Anchor anchor = target.anchor();
    if (anchor != null) {
      Value change = Value.of(Primitive.PRODUCT, codings.scale(anchor, target.column()), number);
      number = codings.base(anchor, target.column()).plus(1, change);
    }
    Double min = target.min();
    Double max = target.max();
    if (min != null && max != null) {
      number = number.within(Value.constant(min), Value.constant(max));
    }
    return anchor == null ? number : codings.known(target.keys()).select(number, Value.constant(Double.NaN));
  }

  private List<Value> scores(List<Value> outputs) {
    if (outputs.size() == 1) {
      Value second = logits ? NodeCurves.LOGISTIC.of(outputs.getFirst()) : outputs.getFirst();
      return List.of(second.line(-1, 1), second);
    }
    return logits ? softmax(outputs) : outputs;
  }

  private static List<Value> softmax(List<Value> logOdds) {
    Value largest = Value.of(Primitive.MAXIMUM, logOdds);
    List<Value> odds = logOdds.stream().map(value -> Value.of(Primitive.EXP, value.plus(-1, largest))).toList();
    Value total = Value.total(odds, 1);
    return odds.stream().map(value -> value.over(total)).toList();
  }
}
