package dev.neurogrove.runs;

import dev.neurogrove.engine.evolution.Generation;
import dev.neurogrove.platform.memory.MemoryBudget;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.platform.web.Page;
import dev.neurogrove.platform.web.PageQuery;
import dev.neurogrove.platform.web.Polls;
import dev.neurogrove.problems.table.Part;
import dev.neurogrove.problems.table.Sample;
import dev.neurogrove.problems.table.SplitRows;
import dev.neurogrove.problems.table.TableProblems;
import dev.neurogrove.problems.table.TableSpec;
import dev.neurogrove.runs.execution.RunPlan;
import dev.neurogrove.runs.store.Generations;
import dev.neurogrove.runs.store.ProgressRepository;
import dev.neurogrove.runs.store.RunState;
import dev.neurogrove.runs.store.RunView;
import dev.neurogrove.runs.store.Runs;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
@Tag(name = "Runs")
class RunController {

  /** For the most cells of an answer, and of one example. */
  private static final long SAMPLE_BYTES = 14 << 20;
  private static final long EXAMPLE_BYTES = 140_000;

  private final Runs runs;
  private final Generations generations;
  private final ProgressRepository progress;
  private final Cancellation cancellation;
  private final RunPlan.Source plans;
  private final TableProblems problems;
  private final Polls polls;
  private final MemoryBudget budget;

  RunController(Runs runs, Generations generations, ProgressRepository progress, Cancellation cancellation,
      RunPlan.Source plans, TableProblems problems, Polls polls, MemoryBudget budget) {
    this.runs = runs;
    this.generations = generations;
    this.progress = progress;
    this.cancellation = cancellation;
    this.plans = plans;
    this.problems = problems;
    this.polls = polls;
    this.budget = budget;
  }

  @GetMapping("/experiments/{id}/runs")
  @Operation(summary = "List an experiment's runs", description = "By problem, then repetition, then arm.")
  Page<RunView> listRuns(@PathVariable UUID id,
      @Parameter(description = "Only the runs of the problem with this name.")
      @RequestParam(required = false) @Nullable String problem,
      @Parameter(description = "Only the runs of the arm with this name.")
      @RequestParam(required = false) @Nullable String arm,
      @Parameter(description = "Only the runs in this state.") @RequestParam(required = false) @Nullable RunState state,
      PageQuery query) throws InterruptedException {
    Page<RunView> page = polls.inTurn(() -> runs.page(id, problem, arm, state, query));
    if (page.items().isEmpty()) {
      // Tells an unknown experiment from a filter that nothing passes.
      progress.get(id);
    }
    return page;
  }

  @GetMapping("/runs/{id}")
  @Operation(summary = "Read a run")
  RunView getRun(@PathVariable UUID id) throws InterruptedException {
    return polls.inTurn(() -> runs.get(id));
  }

  @GetMapping("/runs/{id}/generations")
  @Operation(summary = "List a run's generations", description = "While a run goes on, new ones appear about once a "
      + "second.")
  Page<GenerationView> listGenerations(@PathVariable UUID id,
      @Parameter(description = "Only the generations after this one.")
      @RequestParam(defaultValue = "-1") @Min(-1) int after,
      @Parameter(description = "Only the generations that are multiples of this, and the latest.")
      @RequestParam(defaultValue = "1") @Min(1) int every, PageQuery query) throws InterruptedException {
    int from = Math.max(after, query.after(Integer::valueOf).orElse(-1));
    return query.page(polls.inTurn(() -> generations.read(runs.withoutResult(id), from, every, query.limit())),
        Generation::generation).map(GenerationView::of);
  }

  @GetMapping("/runs/{id}/rows")
  @Operation(summary = "List the rows that a run trains, validates and tests on")
  SplitRows getRunRows(@PathVariable UUID id) {
    RunPlan plan = plan(id);
    SplitRows rows = problems.rows(table(plan), plan.splitSeed());
    budget.reserve(Integer.BYTES * ((long) rows.train().length + rows.validation().length + rows.test().length),
        "This list of rows").untilAnswered();
    return rows;
  }

  @GetMapping("/runs/{id}/examples")
  @Operation(summary = "Sample a run's examples, ready to predict", description = "Send their `inputs` to one of the "
      + "run's models to set its predictions against the `targets`.")
  Sample getRunExamples(@PathVariable UUID id,
      @Parameter(description = "Whose rows are sampled.") @RequestParam(defaultValue = "test") Part part,
      @Parameter(description = "The most examples. Wide ones are fewer: an answer holds up to 200,000 cells.")
      @RequestParam(defaultValue = "1000") @Min(1) @Max(10_000) int limit) {
    RunPlan plan = plan(id);
    budget.reserve(Math.min(SAMPLE_BYTES, limit * EXAMPLE_BYTES), "These examples").untilAnswered();
    return problems.sample(table(plan), plan.splitSeed(), part, limit);
  }

  @PostMapping("/runs/{id}/cancel")
  @Operation(summary = "Cancel a run", description = "It keeps its generations and its best model so far. A run that "
      + "has ended stays as it is.")
  RunView cancelRun(@PathVariable UUID id) {
    cancellation.cancelRun(id);
    return runs.get(id);
  }

  private static TableSpec table(RunPlan plan) {
    if (plan.problem() instanceof TableSpec table) {
      return table;
    }
    throw ApiException.conflict("This run's problem is no table, so it has no rows.");
  }

  private RunPlan plan(UUID id) {
    RunView run = runs.withoutResult(id);
    return plans.plan(run.experimentId(), run.problem(), run.arm(), run.repetition());
  }
}
