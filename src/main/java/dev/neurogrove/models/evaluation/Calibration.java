package dev.neurogrove.models.evaluation;

import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.network.ForwardPass;
import dev.neurogrove.models.LoadedModel;
import dev.neurogrove.models.prediction.Decision;
import dev.neurogrove.platform.memory.MemoryBudget;
import dev.neurogrove.platform.memory.SharedCache;
import dev.neurogrove.platform.web.ApiException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** What a prediction's threshold and interval take from the model's own run. */
@Service
public class Calibration {
  private static final int MOST_ROWS = 100_000;
  private static final long MOST_BYTES = 32 << 20;

  private final RunRows runRows;
  /** By model, then by output: how far it was off on each held-out row, in its own coding and ascending. */
  private final SharedCache<UUID, float[][]> residuals;

  Calibration(RunRows runRows, MemoryBudget budget) {
    this.runRows = runRows;
    residuals = budget.newCache();
  }

  /** For each target. */
  public List<Decision> decisions(LoadedModel model, @Nullable Double threshold, @Nullable Double interval) {
    List<Head> heads = model.preprocessing().heads();
    if (threshold != null && !(threshold >= 0 && threshold <= 1)) {
      throw ApiException.invalid("threshold", "must lie from 0 to 1");
    } else if (interval != null && !(interval > 0 && interval < 1)) {
      throw ApiException.invalid("interval", "must lie between 0 and 1, such as 0.9");
    } else if (threshold != null
        && !heads.stream().allMatch(head -> head instanceof Head.Classes classes && classes.classes() == 2)) {
      throw ApiException.invalid("threshold", "is only for a model of two classes");
    } else if (interval != null && !heads.stream().allMatch(Head.Numeric.class::isInstance)) {
      throw ApiException.invalid("interval", "is only for a model of numbers");
    } else if (threshold != null) {
      return runRows.targets(model).stream()
          .<Decision>map(target -> new Decision.Cut(target.rarer(), threshold.floatValue())).toList();
    } else if (interval != null) {
      return Arrays.stream(residuals(model)).<Decision>map(sorted -> new Decision.Interval(margin(sorted, interval)))
          .toList();
    }
    return Collections.nCopies(heads.size(), new Decision.Plain());
  }

  private float[][] residuals(LoadedModel model) {
    return residuals.get(model.id(), "Working out this interval", memory -> {
      Patterns rows = runRows.rows(model, runRows.heldOut(model, "An interval"),
          Math.clamp(MOST_BYTES / RunRows.rowBytes(model), 1000, MOST_ROWS));
      memory.resize((long) Float.BYTES * rows.rows() * rows.targets().length);
      float[][] distances = ForwardPass.outputs(model.network(), rows);
      for (int output = 0; output < distances.length; output++) {
        for (int row = 0; row < rows.rows(); row++) {
          distances[output][row] = Math.abs(distances[output][row] - rows.targets()[output][row]);
        }
        Arrays.sort(distances[output]);
      }
      return distances;
    }).untilAnswered();
  }

  /**
   * Split conformal prediction: a fresh row's residual is as likely to fall in any of the n + 1 gaps that n held-out ones
   * leave, so the k-th smallest covers it with a chance of k / (n + 1). Between two ranks it is interpolated.
   */
  private static float margin(float[] sorted, double level) {
    double rank = level * (sorted.length + 1);
    if (rank > sorted.length + 1e-9) {
      throw ApiException.invalid("interval",
          "of " + level + " takes at least " + Texts.count((long) Math.ceil(level / (1 - level) - 1e-9), "row")
              + " that the model has not learned, and its run has " + sorted.length
              + ". Ask for less, or give the test more rows.");
    }
    int above = Math.clamp((long) Math.ceil(rank) - 1, 0, sorted.length - 1);
    float below = above == 0 ? 0 : sorted[above - 1];
    return (float) (below + (rank - above) * (sorted[above] - below));
  }
}
