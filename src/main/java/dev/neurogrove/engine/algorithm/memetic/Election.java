package dev.neurogrove.engine.algorithm.memetic;

import dev.neurogrove.engine.data.Patterns;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Shares out the committee's votes.
 *
 * @param outputs each candidate's on rows that it has not seen: the teachers', and last those of any forest
 */
record Election(List<float[][]> outputs, int teachers, Patterns rows, Setting setting) {

  static final int VOTES = 8;
  /** Small networks can follow only part of what a forest knows, so it must take this share off the loss to sit. */
  private static final double FOREST_GAIN = 0.05;
  private static final int PARTS = 5;

  /** Per candidate. */
  int[] votes() {
    int[] plain = votesAmong(teachers);
    if (teachers == outputs.size()) {
      return plain;
    }
    int[] mixed = votesAmong(outputs.size());
    return loss(mean(mixed)) < (1 - FOREST_GAIN) * loss(mean(plain)) ? mixed : plain;
  }

  /** The winners would flatter themselves on the rows that chose them, so each fifth judges those of the other four. */
  Mark mark() {
    int count = rows.rows();
    if (count < PARTS) {
      return setting.mark(mean(votes()), rows);
    }
    float[][] judged = new float[setting.outputs()][count];
    for (int part = 0; part < PARTS; part++) {
      int first = count * part / PARTS;
      int end = count * (part + 1) / PARTS;
      int[] votes = on(IntStream.range(0, count).filter(row -> row < first || row >= end)).votes();
      Outputs.copy(on(IntStream.range(first, end)).mean(votes), judged, first);
    }
    return setting.mark(judged, rows);
  }

  /** Gives each vote in turn to the one of the first candidates that then lowers the loss most. */
  private int[] votesAmong(int candidates) {
    int[] votes = new int[outputs.size()];
    float[][] mean = new float[setting.outputs()][rows.rows()];
    for (int vote = 1; vote <= VOTES; vote++) {
      setting.workers().checkInterrupted();
      float share = 1f / vote;
      int chosen = 0;
      double lowest = Double.POSITIVE_INFINITY;
      for (int index = 0; index < candidates; index++) {
        double loss = loss(Outputs.blend(mean, 1 - share, outputs.get(index), share));
        if (loss < lowest) {
          lowest = loss;
          chosen = index;
        }
      }
      mean = Outputs.blend(mean, 1 - share, outputs.get(chosen), share);
      votes[chosen]++;
    }
    return votes;
  }

  private float[][] mean(int[] votes) {
    float[][] mean = new float[setting.outputs()][rows.rows()];
    IntStream.range(0, votes.length).filter(index -> votes[index] > 0)
        .forEach(index -> Outputs.add(mean, outputs.get(index), (float) votes[index] / VOTES));
    return mean;
  }

  private double loss(float[][] guesses) {
    return setting.loss().total(guesses, rows);
  }

  private Election on(IntStream some) {
    int[] chosen = some.toArray();
    return new Election(outputs.stream().map(ofOne -> Outputs.select(ofOne, chosen)).toList(), teachers,
        rows.select(chosen), setting);
  }
}
