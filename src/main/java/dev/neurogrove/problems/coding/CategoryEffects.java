package dev.neurogrove.problems.coding;

import dev.neurogrove.engine.data.Head;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Codes a column of many categories by how far each one's mean target lies from the overall mean, shrunk towards 0 the
 * fewer rows it has. A training row's own target would leak into that, so those rows are coded from the other folds.
 */
public final class CategoryEffects {

  public static final int FOLDS = 5;
  /** With more classes or targets, those that vary most stand for all. */
  public static final int MOST_INPUTS = 8;
  /** A category is shrunk as if it had so many more rows that lie at the overall mean. */
  private static final double LEAST_PRIOR_ROWS = 0.5;
  private static final double MOST_PRIOR_ROWS = 1000;

  private final ColumnView codes;
  private final List<Effect> effects;

  /** @param factor brings the effects to a size of about 1 */
  private record Effect(float[] targets, double priorRows, double factor) {}

  /** The cells and the coded targets are the training rows'. */
  public CategoryEffects(ColumnView codes, float[][] targets, List<Head> heads) {
    this.codes = codes;
    // Of two classes, one output says all.
    effects = heads.stream()
        .flatMap(head -> IntStream.range(head.outputs() == 2 ? 1 : 0, head.outputs())
            .mapToObj(output -> targets[head.firstOutput() + output]))
        .map(target -> Map.entry(target, new Sums(target, _ -> true).variance()))
        .sorted(Map.Entry.<float[], Double>comparingByValue().reversed()).limit(MOST_INPUTS)
        .map(entry -> effect(entry.getKey())).toList();
  }

  /** The shrinkage is the variance within categories over that between them, as in a model of random effects. */
  private Effect effect(float[] target) {
    Sums sums = new Sums(target, _ -> true);
    double between = 0;
    int categories = 0;
    for (int code = 0; code < sums.counts.length; code++) {
      between += sums.counts[code] * Math.pow(sums.effect(code, 0), 2);
      categories += sums.counts[code] > 0 ? 1 : 0;
    }
    double within = Math.max(0, sums.variance() * sums.rows - between) / Math.max(1, sums.rows - categories);
    double ratio = within / (sums.variance() - within);
    double priorRows = ratio >= 0 ? Math.clamp(ratio, LEAST_PRIOR_ROWS, MOST_PRIOR_ROWS) : MOST_PRIOR_ROWS;
    double size = Math.sqrt(IntStream.range(0, sums.counts.length)
        .mapToDouble(code -> sums.counts[code] * Math.pow(sums.effect(code, priorRows), 2)).sum() / sums.rows);
    return new Effect(target, priorRows, size > 0 ? 1 / size : 0);
  }

  public Input.Lookup input(String name) {
    List<Sums> sums = effects.stream().map(effect -> new Sums(effect.targets(), _ -> true)).toList();
    int[] seen = IntStream.range(0, codes.column().labels().size()).filter(code -> sums.getFirst().counts[code] > 0)
        .toArray();
    return new Input.Lookup(name, null, Arrays.stream(seen).mapToObj(codes.column().labels()::get).toList(),
        Arrays.stream(seen).mapToObj(code -> IntStream.range(0, effects.size())
            .mapToObj(i -> sums.get(i).coded(code, effects.get(i))).toList()).toList());
  }

  /** The training rows' inputs, each from the rows of the other folds. */
  public float[][] outOfFold(int[] foldOf) {
    float[][] coded = new float[effects.size()][codes.size()];
    for (int i = 0; i < coded.length; i++) {
      for (int fold = 0; fold < FOLDS; fold++) {
        int heldOut = fold;
        Sums sums = new Sums(effects.get(i).targets(), row -> foldOf[row] != heldOut);
        for (int row = 0; row < foldOf.length; row++) {
          if (foldOf[row] == fold && !Double.isNaN(codes.get(row))) {
            coded[i][row] = sums.coded((int) codes.get(row), effects.get(i));
          }
        }
      }
    }
    return coded;
  }

  /** Of one target, over the chosen rows that have a category. */
  private final class Sums {

    final int[] counts = new int[codes.column().labels().size()];
    final double[] totals = new double[counts.length];
    int rows;
    double total;
    double squares;

    Sums(float[] target, IntPredicate chosen) {
      for (int row = 0; row < codes.size(); row++) {
        if (chosen.test(row) && !Double.isNaN(codes.get(row))) {
          counts[(int) codes.get(row)]++;
          totals[(int) codes.get(row)] += target[row];
          rows++;
          total += target[row];
          squares += (double) target[row] * target[row];
        }
      }
    }

    double variance() {
      return rows == 0 ? 0 : squares / rows - (total / rows) * (total / rows);
    }

    double effect(int code, double priorRows) {
      return counts[code] == 0 ? 0 : (totals[code] - counts[code] * total / rows) / (counts[code] + priorRows);
    }

    float coded(int code, Effect effect) {
      return (float) (effect(code, effect.priorRows()) * effect.factor());
    }
  }
}
