package dev.neurogrove.problems.table;

import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.engine.data.Encoding;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.data.SplitData;
import dev.neurogrove.engine.data.TrainingData;
import dev.neurogrove.engine.evolution.RunFailure;
import dev.neurogrove.engine.random.RandomStream;
import dev.neurogrove.problems.coding.Anchoring;
import dev.neurogrove.problems.coding.Calendars;
import dev.neurogrove.problems.coding.CategoryEffects;
import dev.neurogrove.problems.coding.Coder;
import dev.neurogrove.problems.coding.ColumnView;
import dev.neurogrove.problems.coding.Fitting;
import dev.neurogrove.problems.coding.Input;
import dev.neurogrove.problems.coding.Lagged;
import dev.neurogrove.problems.coding.Preprocessing;
import dev.neurogrove.problems.coding.Series;
import dev.neurogrove.problems.coding.Source;
import dev.neurogrove.problems.coding.Target;
import dev.neurogrove.problems.split.Groups;
import dev.neurogrove.problems.split.Splitter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Fits the coding to one run's training rows, and codes all parts. It goes column by column, so that a table larger
 * than the catalog's cache is never in memory at once.
 */
final class Preparation {

  private final Plan plan;
  private final ProblemData data;
  private final @Nullable Forecast forecast;
  private final Encoding encoding;
  private final long seed;
  private final int[][] parts;
  /** The training and the validation examples. */
  private final int[] learnable;
  private final List<Input> inputs = new ArrayList<>();
  private final List<Target> targets = new ArrayList<>();
  private final List<List<float[]>> codedInputs = perPart();
  private final List<List<float[]>> codedTargets = perPart();
  /** By name, a forecast's target columns by slot. */
  private final Map<String, Column> pasts = new HashMap<>();

  Preparation(Plan plan, long seed, Encoding encoding) {
    this.plan = plan;
    this.seed = seed;
    this.encoding = encoding;
    data = plan.data();
    forecast = plan.forecast();
    parts = plan.division().splitter().draw(seed);
    learnable = IntStream.concat(Arrays.stream(parts[0]), Arrays.stream(parts[1])).toArray();
  }

  PreparedTable prepare() {
    IntStream.range(0, plan.targets().size()).forEach(this::addTarget);
    plan.roles().inputs().forEach(this::addInputs);
    if (codedInputs.getFirst().isEmpty()) {
      throw new RunFailure("No training row has a value in any input column. Give training a larger share.");
    }
    Preprocessing preprocessing = new Preprocessing(inputs, targets, Source.of(data.dataset()),
        forecast == null ? null : forecast.series(data, plan.roles()));
    Groups groups = plan.division().groups();
    TrainingData training = new TrainingData(patterns(0, preprocessing), patterns(1, preprocessing),
        preprocessing.heads(), plan.division().split().method() == Split.Method.ORDERED,
        groups == null ? null : groups.select(learnable).of(), preprocessing.cells());
    return new PreparedTable(new SplitData(training, patterns(2, preprocessing), plan.resolved().balanced()),
        preprocessing,
        data.dataset().hash());
  }

  private void addTarget(int place) {
    int index = plan.roles().targets().get(place);
    Column column = plan.targets().get(place);
    String name = data.name(index);
    if (forecast == null) {
      IntFunction<ColumnView> values = part -> ColumnView.of(column, plan.targetRows(parts[part], 0));
      Target target = Fitting.target(name, values.apply(0), encoding);
      targets.add(target);
      forEachPart(part -> Collections.addAll(codedTargets.get(part), Coder.code(target, values.apply(part))));
      return;
    }
    Column past = plan.inputColumn(index);
    pasts.put(name, past);
    Anchoring anchoring = anchoring(index, past);
    for (int horizon : plan.horizons()) {
      Function<int[], ColumnView> values = examples -> ColumnView.of(column, plan.targetRows(examples, horizon));
      Target.Numeric target = Fitting.target(name, forecast.named(horizon), values.apply(parts[0]),
          anchoring == null ? null : anchoring.forTarget(values.apply(learnable), horizon), plan.cells(past, parts[0]));
      targets.add(target);
      forEachPart(part -> codedTargets.get(part)
          .add(Coder.code(target, values.apply(parts[part]), plan.cells(past, parts[part]))));
    }
  }

  private @Nullable Anchoring anchoring(int index, Column bySlot) {
    return forecast == null || !forecast.anchored().contains(index)
        ? null
        : forecast.anchors(bySlot, Examples.select(plan.division().examples().inputRows(), learnable));
  }

  private void addInputs(int index) {
    Column column = plan.inputColumn(index);
    String name = data.name(index);
    List<Lagged> cells = Arrays.stream(parts).map(part -> plan.cells(column, part)).toList();
    List<Input> calendar = plan.calendars().get(index);
    if (calendar != null) {
      calendar.forEach(input -> add(input, cells));
      if (forecast == null) {
        add(Calendars.elapsed(name, plan.cells(column, learnable).at(1)), cells);
      }
    } else if (plan.codesByEffect(index)) {
      CategoryEffects effects = new CategoryEffects(cells.getFirst().at(1),
          codedTargets.getFirst().toArray(float[][]::new), Preprocessing.heads(targets));
      Input input = effects.input(name);
      inputs.add(input);
      forEachPart(part -> Collections.addAll(codedInputs.get(part), part == 0 && !input.codedNames().isEmpty()
          ? effects.outOfFold(trainingFolds())
          : Coder.code(input, cells.get(part))));
    } else {
      Anchoring anchoring = anchoring(index, column);
      for (Integer lag : plan.lags(index)) {
        add(Fitting.input(name, lag, cells.getFirst(), anchoring == null ? null : anchoring.level(),
            encoding.scaling()),
            cells);
      }
    }
  }

  private void add(Input input, List<Lagged> cells) {
    inputs.add(input);
    forEachPart(part -> Collections.addAll(codedInputs.get(part), Coder.code(input, cells.get(part))));
  }

  /** Rows that belong together, or lie side by side in time, must not code each other. */
  private int[] trainingFolds() {
    int count = parts[0].length;
    if (plan.division().split().method() == Split.Method.ORDERED) {
      return IntStream.range(0, count).map(row -> (int) ((long) row * CategoryEffects.FOLDS / count)).toArray();
    }
    Groups all = plan.division().groups();
    Groups groups = all == null ? Groups.singles(count) : all.select(parts[0]);
    int[] places = RandomStream.of(RandomStream.derive(seed, 1)).permutation(groups.count());
    return Arrays.stream(groups.of()).map(group -> places[group] % CategoryEffects.FOLDS).toArray();
  }

  private Patterns patterns(int part, Preprocessing preprocessing) {
    Series series = preprocessing.series();
    return new Patterns(parts[part].length, codedInputs.get(part).toArray(float[][]::new),
        codedTargets.get(part).toArray(float[][]::new), weights(part), series == null
            ? null
            : series.history(targets, name -> plan.cells(Objects.requireNonNull(pasts.get(name)), parts[part])),
        plan.groups(parts[part]));
  }

  /** The validation rows take the training rows' scale, since a method may learn them together. */
  private float @Nullable [] weights(int part) {
    if (part == Part.TEST.index) {
      return plan.weights(parts[part], parts[part]);
    }
    return plan.resolved().balanced()
        ? RowWeights.balancing(plan.targets(), plan.targetRows(parts[part], 0))
        : plan.weights(parts[part], parts[0]);
  }

  private static void forEachPart(IntConsumer action) {
    IntStream.range(0, Splitter.PARTS).forEach(action);
  }

  private static List<List<float[]>> perPart() {
    return Stream.<List<float[]>>generate(ArrayList::new).limit(Splitter.PARTS).toList();
  }
}
