package dev.neurogrove.engine.fitness.table;

import dev.neurogrove.engine.data.Chunks;
import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.fitness.Candidates;
import dev.neurogrove.engine.fitness.Cost;
import dev.neurogrove.engine.network.ErrorPass;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.Wiring;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.engine.vectors.Vectors;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Scores networks on one set of patterns. Any number of threads may share it. */
public final class Scorer {

  /** Connections times rows in one task: about 50 µs, below which handing work to another thread does not pay. */
  private static final long TASK_WORK = 300_000;
  /** Enough networks in a task that copying the rows into its tile is a small share. */
  private static final int MIN_TASK_NETWORKS = 8;

  /** The activations of one pass, of which those of two stages should fit the first-level cache. */
  private static final int PASS_VALUES = 20_000;

  private final Patterns patterns;
  private final Head[] heads;
  private final Workers workers;
  private final Chunks chunks;
  private final boolean classification;
  /** For numbers, each target's sum of squared deviations from its mean on these rows. */
  private final double[] spreads;
  private final float[][] weights;
  private final double totalWeight;
  /** A trainer often asks for a network's cost just before the generation's measures do. */
  private volatile @Nullable Scored latest;

  /** The cost asks for clear wins, and the error is that of the labels that users get. */
  private record Scored(Network network, Cost cost, double error) {}

  public Scorer(Patterns patterns, List<Head> heads, Workers workers) {
    this.patterns = patterns;
    this.heads = heads.toArray(Head[]::new);
    this.workers = workers;
    chunks = Chunks.of(patterns.rows());
    classification = heads.getFirst() instanceof Head.Classes;
    spreads = new double[classification ? 0 : heads.size()];
    for (int target = 0; target < spreads.length; target++) {
      spreads[target] = spread((Head.Numeric) heads.get(target));
    }
    weights = ErrorWeights.ofErrors(patterns, heads);
    totalWeight = patterns.totalWeight();
  }

  /** In the units of the weighted errors. A forecast's is that of its real values, and not of their changes. */
  private double spread(Head.Numeric head) {
    float[] coded = patterns.targets()[head.firstOutput()];
    if (patterns.history() == null) {
      return NumberTally.spread(patterns, row -> coded[row]);
    }
    double unit = head.deviation() * ErrorWeights.typicalScale(patterns, head);
    return NumberTally.spread(patterns, row -> patterns.value(head, coded[row], row) / unit);
  }

  public Patterns patterns() {
    return patterns;
  }

  /** Needs at least one row. */
  public Cost cost(Network network) {
    return scored(network).cost();
  }

  @SuppressWarnings("ReferenceEquality")
  private Scored scored(Network network) {
    Scored last = latest;
    if (last == null || last.network() != network) {
      double[][] sums = sums(Candidates.of(List.of(network)), classification);
      last = new Scored(network, cost(sums, 0, ErrorPass.CLEAR_WINS), error(cost(sums, 0, ErrorPass.RIGHT_LABELS)));
      latest = last;
    }
    return last;
  }

  /** The costs of many networks. Quicker than one at a time, most of all when they share one wiring. */
  public Cost[] costs(Candidates batch) {
    double[][] sums = sums(batch, false);
    Cost[] costs = new Cost[batch.size()];
    for (int index = 0; index < costs.length; index++) {
      costs[index] = cost(sums, index, ErrorPass.CLEAR_WINS);
    }
    return costs;
  }

  /** The error rate or NRMS; NaN where there are no rows or it is undefined. */
  public double error(Network network) {
    return patterns.isEmpty() ? Double.NaN : scored(network).error();
  }

  private double error(Cost cost) {
    for (double spread : spreads) {
      if (spread == 0) {
        return Double.NaN;
      }
    }
    return cost.finite() ? cost.value() : Double.NaN;
  }

  private double[][] sums(Candidates batch, boolean countLabels) {
    double[][] sums = new double[chunks.count()][batch.size() * ErrorPass.sumsPerNetwork(heads)];
    if (batch.size() == 0) {
      return sums;
    }
    long work = (batch.wiring(0).connections() + batch.wiring(0).neurons() + 1L)
        * Math.clamp(patterns.rows(), 64, chunks.size());
    int perPass = capacity(batch.wiring(0));
    int perTask = Math.ceilDiv((int) Math.max(MIN_TASK_NETWORKS, TASK_WORK / work), perPass) * perPass;
    int groups = Math.ceilDiv(batch.size(), perTask);
    workers.forEach(groups * chunks.count(), task -> {
      int group = task % groups;
      int chunk = task / groups;
      accumulate(batch, (int) ((long) batch.size() * group / groups),
          (int) ((long) batch.size() * (group + 1) / groups), chunk, countLabels, sums[chunk]);
    });
    return sums;
  }

  @SuppressWarnings("ReferenceEquality")
  private void accumulate(Candidates batch, int first, int end, int chunk, boolean countLabels, double[] sums) {
    ErrorPass pass = null;
    for (int next = first; next < end;) {
      int start = next;
      Wiring wiring = batch.wiring(start);
      if (pass == null || pass.wiring() != wiring) {
        pass = new ErrorPass(wiring, Math.min(capacity(wiring), batch.size()), patterns, heads, weights, workers);
      }
      while (next < end && next - start < pass.capacity() && batch.wiring(next) == wiring) {
        next++;
      }
      batch.fill(pass.cohort(), start, next);
      pass.add(start, next, batch::logits, chunks.start(chunk), chunks.end(chunk), countLabels, sums);
    }
  }

  private int capacity(Wiring wiring) {
    return Math.max(1, PASS_VALUES / Math.clamp(patterns.rows(), 64, Vectors.TILE_ROWS) / wiring.neurons());
  }

  private Cost cost(double[][] sums, int network, int counted) {
    int at = network * ErrorPass.sumsPerNetwork(heads);
    double squared = 0;
    double normalised = 0;
    for (int index = 0; index < heads.length; index++) {
      double ofHead = total(sums, at + index);
      squared += ofHead;
      if (!classification) {
        // A target that is constant on these rows has no NRMS, so its spread on the training rows stands in.
        normalised += Math.sqrt(ofHead / (spreads[index] > 0 ? spreads[index] : totalWeight));
      }
    }
    if (!Double.isFinite(squared)) {
      return Cost.WORST;
    }
    double error =
        classification
            ? Math.min(1, total(sums, at + heads.length + counted) / totalWeight)
            : normalised / heads.length;
    return new Cost(error, squared / (totalWeight * patterns.targets().length));
  }

  private static double total(double[][] sums, int at) {
    double total = 0;
    for (double[] ofChunk : sums) {
      total += ofChunk[at];
    }
    return total;
  }
}
