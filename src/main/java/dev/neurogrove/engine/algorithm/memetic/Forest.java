package dev.neurogrove.engine.algorithm.memetic;

import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.data.Outputs;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.random.RandomStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Extremely randomised trees, which stand for the committee beside the teachers: they see the thresholds and small
 * islands that smooth networks miss. No tree is kept. Each is grown from the seed while the rows that are asked about
 * fall through it. Of a large table each tree sees a run of rows, and no tree is begun once the work is spent.
 */
final class Forest {

  private static final int TREES = 100;
  private static final int MIN_TREES = 4;
  /** A fixed number, so that the order of the sums does not depend on the threads. */
  private static final int GROVES = 2;
  private static final int MIN_NUMBERS_TO_CUT = 4;
  private static final int MIN_ROWS_PER_TREE = 1000;
  /** Looking at one input of one row takes as long as so many connection updates. */
  private static final int WORK_PER_LOOK = 20;
  /** Twice the usual, since rare categories and long tails make deep trees. */
  private static final int PLANNED_DEPTH = 40;
  /** Shared among the classes, so that none has a probability of 0. */
  private static final double DOUBT = 0.03;

  private final MemeticRun run;
  private final Patterns known;
  private final Patterns asked;
  /** Per head and known row, the one output whose target need not be 0. */
  private final int[][] hotOutputs;
  private final RandomStream random;
  private final int cutsPerNode;
  /** Per output and asked row, the sum over the trees so far. */
  private final float[][] sums;
  private int trees;
  private long looks;

  /** One grove. */
  private Forest(MemeticRun run, Patterns known, Patterns asked, int grove) {
    this.run = run;
    this.known = known;
    this.asked = asked;
    random = run.random(0, MemeticRun.Purpose.FOREST, grove);
    cutsPerNode = (int) Math.ceil(1.5 * Math.sqrt(run.inputs()));
    sums = new float[run.outputs()][asked.rows()];
    hotOutputs = run.heads().stream().map(head -> IntStream.range(0, known.rows())
        .map(row -> head.firstOutput()
            + (head instanceof Head.Classes classes && head.outputs() > 1
                ? classes.winner(known.targets(), row, false)
                : 0))
        .toArray()).toArray(int[][]::new);
  }

  /** In the form of a network's outputs: numbers, or log-odds. */
  static float[][] outputs(Patterns known, Patterns asked, MemeticRun run) {
    List<Forest> groves = run.workers().map(GROVES, grove -> new Forest(run, known, asked, grove).grown());
    int trees = groves.stream().mapToInt(grove -> grove.trees).sum();
    float[][] mean = new float[run.outputs()][asked.rows()];
    groves.forEach(grove -> Outputs.add(mean, grove.sums, 1f / trees));
    for (Head head : run.heads()) {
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

  private Forest grown() {
    int wanted = (int) Math.clamp(TREES * Math.sqrt(run.budget().effort()), MIN_TREES, 4 * TREES) / GROVES;
    double looksPerRow = (double) wanted * PLANNED_DEPTH * (2 * cutsPerNode + 3);
    double allowed =
        Math.max(MIN_ROWS_PER_TREE * looksPerRow, run.budget().workPerForest() / GROVES / WORK_PER_LOOK);
    int rows = (int) Math.min(known.rows(), allowed / looksPerRow);
    Deque<Node> open = new ArrayDeque<>();
    for (; trees < wanted && looks < allowed; trees++) {
      int first = random.nextInt(known.rows() - rows + 1);
      open.push(new Node(IntStream.range(first, first + rows).toArray(), IntStream.range(0, asked.rows()).toArray()));
      while (!open.isEmpty()) {
        run.workers().checkInterrupted();
        grow(open.pop(), open);
      }
    }
    return this;
  }

  private record Node(int[] known, int[] asked) {}

  private record Cut(int input, float threshold, double purity) {}

  private void grow(Node node, Deque<Node> open) {
    if (node.asked().length == 0) {
      return;
    }
    int count = node.known().length;
    looks += 3L * count + 2L * node.asked().length;
    double[] totals = new double[sums.length];
    double mass = 0;
    for (int row : node.known()) {
      mass += add(row, totals);
    }
    double whole = mass;
    boolean settled = run.classification()
        ? Arrays.stream(totals).allMatch(total -> total == 0 || total == whole)
        : count < MIN_NUMBERS_TO_CUT;
    Cut cut = settled ? null : bestCut(node.known(), totals, mass);
    if (cut != null) {
      open.push(new Node(side(node.known(), known, cut, true), side(node.asked(), asked, cut, true)));
      open.push(new Node(side(node.known(), known, cut, false), side(node.asked(), asked, cut, false)));
      return;
    }
    for (int output = 0; output < sums.length; output++) {
      for (int index = 0; totals[output] != 0 && index < node.asked().length; index++) {
        sums[output][node.asked()[index]] += (float) (totals[output] / mass);
      }
    }
  }

  /** The best of a few random cuts, or null where the inputs that were tried do not differ. */
  private @Nullable Cut bestCut(int[] rows, double[] totals, double mass) {
    Cut best = null;
    int wanted = cutsPerNode;
    for (int tries = 4 * wanted; tries > 0 && wanted > 0; tries--) {
      int input = random.nextInt(run.inputs());
      float[] column = known.inputs()[input];
      float low = column[rows[0]];
      float high = low;
      for (int row : rows) {
        low = Math.min(low, column[row]);
        high = Math.max(high, column[row]);
      }
      looks += rows.length;
      float threshold = random.nextFloat(low, high);
      if (threshold < high) {
        wanted--;
        double purity = purity(rows, column, threshold, totals, mass);
        best = best == null || purity > best.purity() ? new Cut(input, threshold, purity) : best;
      }
    }
    return best;
  }

  /** The higher it is, the less variance, or Gini impurity, the cut leaves. */
  private double purity(int[] rows, float[] column, float threshold, double[] totals, double mass) {
    double[] below = new double[totals.length];
    double massBelow = 0;
    for (int row : rows) {
      if (column[row] <= threshold) {
        massBelow += add(row, below);
      }
    }
    looks += rows.length;
    double purity = 0;
    for (int output = 0; output < totals.length; output++) {
      double above = totals[output] - below[output];
      purity += below[output] * below[output] / massBelow + above * above / (mass - massBelow);
    }
    return purity;
  }

  /** Returns the row's weight. */
  private double add(int row, double[] totals) {
    double weight = known.weight(row);
    for (int[] hotOutput : hotOutputs) {
      totals[hotOutput[row]] += weight * known.targets()[hotOutput[row]][row];
    }
    return weight;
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
