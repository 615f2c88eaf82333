package dev.neurogrove.problems.external;

import static java.util.Objects.requireNonNullElse;

import dev.neurogrove.engine.data.Encoding;
import dev.neurogrove.engine.fitness.Problem;
import dev.neurogrove.engine.fitness.ProblemShape;
import dev.neurogrove.engine.fitness.external.ExternalFitness;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.problems.PreparedProblem;
import dev.neurogrove.problems.ProblemKind;
import dev.neurogrove.problems.RunContext;
import dev.neurogrove.problems.coding.Input;
import dev.neurogrove.problems.coding.Preprocessing;
import dev.neurogrove.problems.coding.Source;
import dev.neurogrove.problems.coding.Target;
import dev.neurogrove.problems.external.ExternalSpec.ExternalTask;
import dev.neurogrove.problems.external.ExternalSpec.InputRange;
import dev.neurogrove.problems.external.ExternalSpec.OutputAction;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Service;

@Service
@Order(2)
class ExternalProblems implements ProblemKind<ExternalSpec> {
  /** For the batch of networks that is being written as JSON. */
  private static final long BATCH_BYTES = 4 << 20;

  private final AnswerSource answers;

  ExternalProblems(AnswerSource answers) {
    this.answers = answers;
  }

  @Override
  public String field() {
    return "external";
  }

  @Override
  public Class<ExternalSpec> specType() {
    return ExternalSpec.class;
  }

  @Override
  public ExternalSpec resolve(ExternalSpec given) {
    ExternalTask task = given.external();
    if (task.solvedFitness() != null && !Double.isFinite(task.solvedFitness())) {
      throw ApiException.invalid("external.solvedFitness", "must be finite");
    }
    checkRanges(inputRanges(task), task.inputs());
    checkActions(actions(task), task.outputs());
    return new ExternalSpec(requireNonNullElse(given.name(), field()), new ExternalTask(task.inputs(), task.outputs(),
        requireNonNullElse(task.memory(), false), task.noisy(), task.solvedFitness(), task.inputRanges(),
        task.actions()));
  }

  @Override
  public ProblemShape shape(ExternalSpec resolved, Encoding encoding) {
    return new ProblemShape(resolved.external().inputs(), resolved.external().outputs(), null, BATCH_BYTES);
  }

  @Override
  public PreparedProblem prepare(ExternalSpec resolved, RunContext run) {
    ExternalTask task = resolved.external();
    Set<Problem.Trait> traits = EnumSet.noneOf(Problem.Trait.class);
    if (Boolean.TRUE.equals(task.memory())) {
      traits.addAll(List.of(Problem.Trait.SEQUENTIAL, Problem.Trait.PARTIALLY_OBSERVED));
    }
    if (Boolean.TRUE.equals(task.noisy())) {
      traits.add(Problem.Trait.NOISY);
    }
    return new PreparedProblem(
        new ExternalFitness(new Problem(task.inputs(), task.outputs(), traits, null), task.noisy(),
            task.solvedFitness(), run.seed(), answers.of(run.runId())),
        preprocessing(task), null);
  }

  private static List<InputRange> inputRanges(ExternalTask task) {
    return requireNonNullElse(task.inputRanges(), Collections.nCopies(task.inputs(), new InputRange(-1.0, 1.0)));
  }

  private static List<OutputAction> actions(ExternalTask task) {
    return requireNonNullElse(task.actions(), Collections.nCopies(task.outputs(), new OutputAction(null, null, null)));
  }

  private static void checkRanges(List<InputRange> ranges, int inputs) {
    if (ranges.size() != inputs) {
      throw ApiException.invalid("external.inputRanges", "must have one for each of the " + inputs + " inputs");
    }
    for (int i = 0; i < inputs; i++) {
      checkRange("external.inputRanges[" + i + "]", ranges.get(i).low(), ranges.get(i).high());
    }
  }

  private static void checkActions(List<OutputAction> actions, int outputs) {
    int taken = actions.stream().mapToInt(OutputAction::outputs).sum();
    if (taken != outputs) {
      throw ApiException.invalid("external.actions", "take " + taken + " outputs, and there are " + outputs);
    }
    for (int i = 0; i < actions.size(); i++) {
      OutputAction action = actions.get(i);
      String field = "external.actions[" + i + "]";
      boolean ranged = action.low() != null || action.high() != null;
      if (action.choices() != null && (ranged || Set.copyOf(action.choices()).size() < action.outputs())) {
        throw ApiException.invalid(field + ".choices", "must differ from each other, and cannot have a range");
      } else if (ranged) {
        checkRange(field, action.low(), action.high());
      }
    }
  }

  private static void checkRange(String field, @Nullable Double low, @Nullable Double high) {
    if (low == null || high == null || !(high - low >= Float.MIN_NORMAL && high - low <= Float.MAX_VALUE)) {
      throw ApiException.invalid(field, "needs a finite low, and a finite high above it");
    }
  }

  private static Preprocessing preprocessing(ExternalTask task) {
    List<InputRange> ranges = inputRanges(task);
    List<OutputAction> actions = actions(task);
    List<Input> inputs = IntStream.range(0, ranges.size()).mapToObj(i -> input("x" + i, ranges.get(i))).toList();
    List<Target> targets = IntStream.range(0, actions.size()).mapToObj(i -> target("y" + i, actions.get(i))).toList();
    return new Preprocessing(inputs, targets,
        new Source(inputs.stream().map(Input::column).toList(), List.of(), false, Map.of()), null);
  }

  private static Input input(String name, InputRange range) {
    double center = (range.low() + range.high()) / 2;
    return new Input.Numeric(name, null, center, center, 2 / (range.high() - range.low()));
  }

  private static Target target(String name, OutputAction action) {
    List<Integer> choices = action.choices();
    Double low = action.low();
    Double high = action.high();
    if (choices != null) {
      return new Target.Classes(name, choices.stream().map(String::valueOf).toList(), choices.size());
    }
    return low == null || high == null
        ? new Target.Numeric(name, 0, 1)
        : new Target.Numeric(name, (low + high) / 2, (high - low) / 2, low, high);
  }
}
