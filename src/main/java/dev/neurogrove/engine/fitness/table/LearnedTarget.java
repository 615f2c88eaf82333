package dev.neurogrove.engine.fitness.table;

import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.data.Patterns;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A target column, with all that a trivial rule learns of it from the training rows.
 *
 * @param labels empty for a number
 * @param shares each label's share of the training rows; empty for a number
 * @param mean of a number
 */
public record LearnedTarget(String name, Head head, List<String> labels, double[] shares, double mean) {
  /** What users call a target and its labels. */
  public record Names(String target, List<String> labels) {
    /** For rows that come from no table. */
    public static List<Names> numbered(List<Head> heads) {
      return heads.stream().map(head -> new Names("target" + head.firstOutput(),
          IntStream.range(0, head instanceof Head.Classes classes ? classes.classes() : 0).mapToObj(Integer::toString)
              .toList()))
          .toList();
    }
  }

  public static List<LearnedTarget> of(Patterns trainingRows, List<Head> heads, List<Names> names) {
    TrueValues train = TrueValues.of(trainingRows, heads);
    return IntStream.range(0, heads.size())
        .mapToObj(target -> of(names.get(target), heads.get(target), train.values()[target], train.rows())).toList();
  }

  private static LearnedTarget of(Names names, Head head, double[] values, Patterns rows) {
    double total = rows.totalWeight();
    double[] shares = new double[names.labels().size()];
    double sum = 0;
    for (int row = 0; row < rows.rows(); row++) {
      sum += rows.weight(row) * values[row];
      if (shares.length > 0) {
        shares[(int) values[row]] += rows.weight(row);
      }
    }
    return new LearnedTarget(names.target(), head, names.labels(),
        Arrays.stream(shares).map(weight -> weight / total).toArray(), sum / total);
  }

  /** The first, if several are as common. */
  int commonest() {
    return IntStream.range(0, shares.length).reduce(0, (best, label) -> shares[label] > shares[best] ? label : best);
  }

  /** Of two labels, the one that F1, average precision and a threshold speak of. The second, if neither is rarer. */
  public int rarer() {
    return 1 - commonest();
  }
}
