package dev.neurogrove.models.evaluation;

import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.fitness.table.TrueValues;
import dev.neurogrove.models.LoadedModel;
import dev.neurogrove.platform.memory.GrowingReservation;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.problems.coding.CodedRows;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Gathers a model's outputs for labelled rows, a block at a time, and keeps those rows that can be scored. */
final class LabelledOutputs {
  private final LoadedModel model;
  private final List<Head> heads;
  private final GrowingReservation memory;
  /** Each block's targets are the network's outputs, and it has no inputs. */
  private final List<Patterns> blocks = new ArrayList<>();
  private final List<DoubleStream.Builder> values;
  private int leftOut;
  private int unknownLabels;

  LabelledOutputs(LoadedModel model, GrowingReservation memory) {
    this.model = model;
    this.memory = memory;
    heads = model.preprocessing().heads();
    values = heads.stream().map(_ -> DoubleStream.builder()).toList();
  }

  /** A row's outputs and probabilities, its true values, and its place in a ranking or its history. */
  static long rowBytes(LoadedModel model) {
    long perTarget = model.preprocessing().series() == null ? 24 : 72;
    return 2L * Float.BYTES * model.network().wiring().outputs() + perTarget * model.preprocessing().targets().size()
        + 20;
  }

  void add(CodedRows block, float[][] outputs) {
    int[] chosen = IntStream.range(0, block.patterns().rows()).filter(row -> canBeScored(block, row)).toArray();
    leftOut += block.patterns().rows() - chosen.length;
    memory.add(rowBytes(model) * chosen.length);
    Column weights = block.weights();
    float[] chosenWeights = new float[chosen.length];
    for (int at = 0; at < chosen.length; at++) {
      chosenWeights[at] = weights == null ? 1 : (float) weights.get(chosen[at]);
      for (int target = 0; target < heads.size(); target++) {
        double value = block.targets().get(target).get(chosen[at]);
        values.get(target).add(value);
        unknownLabels += heads.get(target) instanceof Head.Classes classes && value == classes.classes() ? 1 : 0;
      }
    }
    blocks.add(block.patterns().withTargets(outputs).withInputs(new float[0][])
        .select(chosen).withWeights(weights == null ? null : chosenWeights));
  }

  private boolean canBeScored(CodedRows block, int row) {
    Column weights = block.weights();
    double weight = weights == null ? 1 : weights.get(row);
    if (weight < 0 || weight > Float.MAX_VALUE) {
      throw ApiException.invalid("weights", "must lie between 0 and 3e38, and one is " + weight);
    }
    // A forecast has no value where the step that it starts from is missing.
    return (float) weight > 0 && block.targets().stream().noneMatch(target -> Double.isNaN(target.get(row))) && heads
        .stream()
        .noneMatch(head -> head instanceof Head.Numeric number && Double.isNaN(block.patterns().value(number, 0, row)));
  }

  /** All rows' true values, with the network's outputs as the rows' targets. Comes once, after the last block. */
  TrueValues finish() {
    if (blocks.stream().allMatch(Patterns::isEmpty)) {
      throw ApiException.invalid("rows", "none can be scored: each lacks a true value, or weighs nothing.");
    }
    // Joining neighbours in rounds copies each row a few times, where joining them in turn would for every block.
    while (blocks.size() > 1) {
      for (int at = 0; at + 1 < blocks.size(); at++) {
        blocks.set(at, blocks.get(at).followedBy(blocks.remove(at + 1)));
      }
    }
    return new TrueValues(blocks.getFirst(),
        values.stream().map(each -> each.build().toArray()).toArray(double[][]::new));
  }

  List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    if (leftOut > 0) {
      warnings.add("Left out " + Texts.count(leftOut, "row") + " with no true value to compare with, or no weight.");
    }
    if (unknownLabels > 0) {
      warnings.add(
          "The model does not know the true label of " + Texts.count(unknownLabels, "row") + ". They count as wrong.");
    }
    return warnings;
  }
}
