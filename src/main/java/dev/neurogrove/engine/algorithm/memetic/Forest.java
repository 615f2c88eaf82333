package dev.neurogrove.engine.algorithm.memetic;

import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.random.RandomStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Extremely randomised trees, which stand for the committee beside the teachers: they see the thresholds and small
 * islands that smooth networks miss. No tree is kept. Each is grown from the seed while the rows that are asked about
 * fall through it.
 */
final class Forest {

  private static final int TREES = 100;
  private static final int MIN_TREES = 4;
  /** A fixed number, so that the order of the sums does not depend on the threads. */
  private static final int GROVES = 2;
  private static final int MIN_NUMBERS_TO_CUT = 4;
  /** Shared among the classes, so that none has a probability of 0. */
  private static final double DOUBT = 0.03;

  private final Setting setting;
  private final Patterns known;
  private final Patterns asked;
  /** Per head and known row, the one output whose target need not be 0. */
  private final int[][] hotOutputs;

  private Forest(Setting setting, Patterns known, Patterns asked) {
    this.setting = setting;
    this.known = known;
    this.asked = asked;
    hotOutputs = setting.heads().stream().map(head -> IntStream.range(0, known.rows())
        .map(row -> head.firstOutput()
            + (head instanceof Head.Classes classes && head.outputs() > 1
                ? classes.winner(known.targets(), row, false)
                : 0))
        .toArray()).toArray(int[][]::new);
  }

  /** In the form of a network's outputs: numbers, or log-odds. */
  static float[][] outputs(Patterns known, Patterns asked, Setting setting) {
    Forest forest = new Forest(setting, known, asked);
    int trees = (int) Math.clamp(TREES * Math.sqrt(setting.budget().effort()), MIN_TREES, 4 * TREES) / GROVES;
    float[][] mean = new float[setting.outputs()][asked.rows()];
    for (float[][] sums : setting.workers().map(GROVES, grove -> forest.sums(trees, grove))) {
      mean = Outputs.blend(mean, 1, sums, 1f / (trees * GROVES));
    }
    for (Head head : setting.heads()) {
      for (int output = 0; head instanceof Head.Classes classes && output < head.outputs(); output++) {
        double doubt = DOUBT / classes.classes();
        float[] shares = mean[head.firstOutput() + output];
        for (int row = 0; row < shares.length; row++) {
          double against = head.outputs() == 1 ? 1 - shares[row] + doubt : 1;
          shares[row] = (float) StrictMath.log((shares[row] + doubt) / against);
        }
      }
    }
    return mean;
  }

  private float[][] sums(int trees, int grove) {
    float[][] sums = new float[setting.outputs()][asked.rows()];
    RandomStream random = setting.random(0, Setting.Purpose.FOREST, grove);
    Deque<Node> open = new ArrayDeque<>();
    for (int tree = 0; tree < trees; tree++) {
      open.push(new Node(IntStream.range(0, known.rows()).toArray(), IntStream.range(0, asked.rows()).toArray()));
      while (!open.isEmpty()) {
        setting.workers().checkInterrupted();
        grow(open.pop(), open, sums, random);
      }
    }
    return sums;
  }

  private record Node(int[] known, int[] asked) {}

  private record Cut(int input, float threshold, double purity) {}

  private void grow(Node node, Deque<Node> open, float[][] sums, RandomStream random) {
    if (node.asked().length == 0) {
      return;
    }
    int count = node.known().length;
    double[] totals = new double[sums.length];
    for (int row : node.known()) {
      add(row, totals);
    }
    boolean settled = setting.classification()
        ? Arrays.stream(totals).allMatch(total -> total == 0 || total == count)
        : count < MIN_NUMBERS_TO_CUT;
    Cut cut = settled ? null : bestCut(node.known(), totals, random);
    if (cut != null) {
      open.push(new Node(side(node.known(), known, cut, true), side(node.asked(), asked, cut, true)));
      open.push(new Node(side(node.known(), known, cut, false), side(node.asked(), asked, cut, false)));
      return;
    }
    for (int output = 0; output < sums.length; output++) {
      for (int index = 0; totals[output] != 0 && index < node.asked().length; index++) {
        sums[output][node.asked()[index]] += (float) (totals[output] / count);
      }
    }
  }

  /** The best of a few random cuts, or null where the inputs that were tried do not differ. */
  private @Nullable Cut bestCut(int[] rows, double[] totals, RandomStream random) {
    Cut best = null;
    int wanted = (int) Math.ceil(1.5 * Math.sqrt(setting.inputs()));
    for (int tries = 4 * wanted; tries > 0 && wanted > 0; tries--) {
      int input = random.nextInt(setting.inputs());
      float[] column = known.inputs()[input];
      float low = column[rows[0]];
      float high = low;
      for (int row : rows) {
        low = Math.min(low, column[row]);
        high = Math.max(high, column[row]);
      }
      float threshold = random.nextFloat(low, high);
      if (threshold < high) {
        wanted--;
        double purity = purity(rows, column, threshold, totals);
        best = best == null || purity > best.purity() ? new Cut(input, threshold, purity) : best;
      }
    }
    return best;
  }

  /** The higher it is, the less variance, or Gini impurity, the cut leaves. */
  private double purity(int[] rows, float[] column, float threshold, double[] totals) {
    double[] below = new double[totals.length];
    int count = 0;
    for (int row : rows) {
      if (column[row] <= threshold) {
        add(row, below);
        count++;
      }
    }
    double purity = 0;
    for (int output = 0; output < totals.length; output++) {
      double above = totals[output] - below[output];
      purity += below[output] * below[output] / count + above * above / (rows.length - count);
    }
    return purity;
  }

  private void add(int row, double[] totals) {
    for (int[] hotOutput : hotOutputs) {
      totals[hotOutput[row]] += known.targets()[hotOutput[row]][row];
    }
  }

  private static int[] side(int[] rows, Patterns patterns, Cut cut, boolean below) {
    float[] column = patterns.inputs()[cut.input()];
    int[] side = new int[rows.length];
    int count = 0;
    for (int row : rows) {
      side[count] = row;
      count += column[row] <= cut.threshold() == below ? 1 : 0;
    }
    return Arrays.copyOf(side, count);
  }
}
