package dev.neurogrove.models;
import dev.neurogrove.engine.environments.Environment;
import dev.neurogrove.engine.environments.Environments;
import dev.neurogrove.engine.environments.Recording;
import dev.neurogrove.engine.environments.Starts;
import dev.neurogrove.engine.random.RandomStream;
import dev.neurogrove.models.export.fixed.ExampleRows;
import dev.neurogrove.models.export.fixed.ExampleRows.Row;
import dev.neurogrove.models.export.fixed.NotFixable;
import dev.neurogrove.models.graph.Decoded;
import dev.neurogrove.models.graph.ModelGraph;
import dev.neurogrove.models.graph.RawInput;
import dev.neurogrove.problems.coding.Input;
import dev.neurogrove.problems.table.Part;
import dev.neurogrove.problems.table.Sample;
import dev.neurogrove.problems.table.TableProblems;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Draws the rows of a model's run again, from its provenance: a table's rows, or the steps of a controller's episodes. */
@Component
class RunExamples {

  /** For the rows of both parts, as a sample holds them and as numbers. */
  static final long BYTES = 32 << 20;

  private static final int MOST_ROWS = 20_000;
  /** Rows times connections: about a second's work. */
  private static final int MOST_WORK = 20_000_000;
  private static final int EPISODES = 16;

  private final TableProblems tables;
  private final JsonMapper json;

  RunExamples(TableProblems tables, JsonMapper json) {
    this.tables = tables;
    this.json = json;
  }

  /** Of a large part, rows that are spread evenly over it. */
  ExampleRows of(LoadedModel model, ModelGraph graph, Part part) {
    Provenance provenance = model.provenance();
    int limit = Math.min(MOST_ROWS, MOST_WORK / (1 + model.network().wiring().connections()));
    TableRun run = TableRun.of(provenance, tables, json).orElse(null);
    if (run != null) {
      Set<String> keys = graph.inputs().stream().map(RawInput::name).collect(Collectors.toSet());
      Set<String> columns = model.preprocessing().inputs().stream().filter(input -> keys.contains(input.key()))
          .map(Input::column).collect(Collectors.toSet());
      Sample sample = tables.sample(run.problem(), run.splitSeed(), part, limit, columns::contains);
      return new ExampleRows((sample.items().size() < sample.total() ? sample.items().size() + " of " : "")
          + "the run's " + sample.total() + (part == Part.TEST ? " test rows" : " training rows"), rows(sample, graph));
    }
    Environment environment = Environments.named(String.valueOf(provenance.ofProblem("environment")))
        .orElseThrow(() -> new NotFixable("its run had neither a table nor an environment, so the ranges of its inputs "
            + "are not known"));
    float[][] starts = Starts.spread(environment, environment.hasRandomStarts() ? EPISODES : 1,
        RandomStream.of(RandomStream.derive(provenance.seed(), part.ordinal())));
    List<Row> steps = steps(model, graph, environment, starts, Math.min(environment.maxSteps(), limit / starts.length));
    return new ExampleRows(
        "the " + steps.size() + " steps of " + starts.length + (starts.length == 1 ? " episode" : " episodes"),
        steps);
  }

  private static List<Row> rows(Sample sample, ModelGraph graph) {
    List<ToDoubleFunction<Sample.Example>> cells = graph.inputs().stream().map(RunExamples::reader).toList();
    return sample.items().stream().map(example -> new Row(
        cells.stream().mapToDouble(cell -> cell.applyAsDouble(example)).toArray(),
        graph.answers().stream().mapToDouble(answer -> answer instanceof Decoded.Label label
            ? label.labels().indexOf(String.valueOf(example.targets().get(answer.name())))
            : number(example.targets().get(answer.name()))).toArray(),
        true)).toList();
  }

  private static ToDoubleFunction<Sample.Example> reader(RawInput input) {
    Map<String, Double> indexes = new HashMap<>();
    input.categories().forEach(category -> indexes.put(category, (double) indexes.size()));
    return example -> example.inputs().get(input.name()) instanceof String text
        ? input.kind() == RawInput.Kind.DATE ? hours(text) : indexes.getOrDefault(text, Double.NaN)
        : number(example.inputs().get(input.name()));
  }

  private static double hours(String date) {
    LocalDateTime time = date.contains("T") ? LocalDateTime.parse(date) : LocalDate.parse(date).atStartOfDay();
    return (double) time.toEpochSecond(ZoneOffset.UTC) / RawInput.SECONDS_PER_HOUR;
  }

  private static double number(@Nullable Object cell) {
    return cell instanceof Number number ? number.doubleValue() : Double.NaN;
  }

  private static List<Row> steps(LoadedModel model, ModelGraph graph, Environment environment, float[][] starts,
      int maxSteps) {
    List<String> observed = environment.observations().stream().map(Environment.Observation::name).toList();
    List<Row> steps = new ArrayList<>();
    for (float[] start : starts) {
      int first = steps.size();
      for (Recording.Frame frame : Recording.of(environment, model.network(), start, maxSteps).frames()) {
        steps.add(
            new Row(graph.inputs().stream().mapToDouble(input -> frame.observation()[observed.indexOf(input.name())])
                .toArray(), new double[0], steps.size() == first));
      }
    }
    return steps;
  }
}
