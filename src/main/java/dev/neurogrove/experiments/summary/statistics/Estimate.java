package dev.neurogrove.experiments.summary.statistics;

import dev.neurogrove.platform.statistics.Moments;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Arrays;
import org.apache.commons.statistics.descriptive.Median;
import org.jspecify.annotations.Nullable;

@Schema(description = "One measure over repeated runs. With one run, the deviation and the interval are null.")
public record Estimate(
    @Schema(description = "The runs in which the measure is defined.") int count,
    @Nullable Double mean,
    @Schema(description = "The sample form, which divides by count - 1.") @Nullable Double standardDeviation,
    @Nullable Double median,
    @Schema(description = "The lower end of the mean's 95% Student's t interval.") @Nullable Double low,
    @Schema(description = "The upper end of that interval.") @Nullable Double high,
    @Nullable Double min,
    @Nullable Double max,
    @Schema(
        description = "The runs whose network overflowed. Each counts with the worst value that any run or baseline "
            + "has on the problem.") int overflowed) {

  /** Leaves out undefined values. */
  public static Estimate of(double... values) {
    double[] sorted = Arrays.stream(values).filter(Double::isFinite).sorted().toArray();
    if (sorted.length == 0) {
      return new Estimate(0, null, null, null, null, null, null, null, 0);
    }
    Moments moments = new Moments();
    Arrays.stream(sorted).forEach(moments::add);
    return new Estimate(sorted.length, moments.mean(), moments.standardDeviation(),
        Median.withDefaults().withCopy(true).evaluate(sorted), moments.low(), moments.high(), sorted[0],
        sorted[sorted.length - 1], 0);
  }

  public Estimate withOverflowed(int runs) {
    return new Estimate(count, mean, standardDeviation, median, low, high, min, max, runs);
  }
}
