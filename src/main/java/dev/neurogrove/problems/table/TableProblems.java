package dev.neurogrove.problems.table;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.neurogrove.datasets.table.Catalog;
import dev.neurogrove.datasets.table.Dataset;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.engine.data.Encoding;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.fitness.ProblemShape;
import dev.neurogrove.engine.fitness.table.TableFitness;
import dev.neurogrove.platform.memory.MemoryBudget;
import dev.neurogrove.platform.memory.RequestMemory;
import dev.neurogrove.platform.memory.Reservation;
import dev.neurogrove.platform.memory.SpareCache;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.problems.PreparedProblem;
import dev.neurogrove.problems.ProblemKind;
import dev.neurogrove.problems.RunContext;
import dev.neurogrove.problems.coding.Preprocessing;
import dev.neurogrove.problems.coding.TargetNames;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.event.EventListener;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Service;

/** The way from a submitted problem to a run's coded rows. Once a problem is known here, its runs make no query. */
@Service
@Order(0)
public class TableProblems implements ProblemKind<TableSpec> {

  /** For planning a problem and drawing a split: its targets, its examples and a few arrays of row numbers. */
  private static final long WORK_PER_ROW = 56;
  private static final long WORK_PER_COLUMN = 4_000;

  private final Catalog catalog;
  private final RequestMemory memory;
  private final SpareCache<TableSpec, Plan> plans;

  /** Outside the service, where no memory is shared. */
  public TableProblems(Catalog catalog) {
    this(catalog, new MemoryBudget(Long.MAX_VALUE, Duration.ZERO));
  }

  @Autowired
  TableProblems(Catalog catalog, MemoryBudget budget) {
    this.catalog = catalog;
    memory = new RequestMemory(budget, "Laying out this problem's rows");
    plans = budget.newSpareCache(1.0 / 8, Plan::bytes);
  }

  @EventListener
  void forget(Catalog.Deleted dataset) {
    plans.removeIf(spec -> dataset.id().equals(spec.dataset()) || dataset.id().equals(spec.testDataset()));
  }

  @Override
  public String field() {
    return "dataset";
  }

  @Override
  public Class<TableSpec> specType() {
    return TableSpec.class;
  }

  /** Pins the data set by its id. */
  @Override
  public TableSpec resolve(TableSpec spec) {
    ProblemData data = data(spec);
    memory.keep(workingBytes(data));
    Plan plan = new Planner(data, spec).plan();
    plans.put(key(plan.resolved()), plan);
    return plan.resolved();
  }

  /** Inputs are counted at their most: a category that no training row has gets none in that run. */
  @Override
  public ProblemShape shape(TableSpec resolved, Encoding encoding) {
    return withPlan(resolved, plan -> plan.shape(encoding));
  }

  @Override
  public PreparedProblem prepare(TableSpec resolved, RunContext run) {
    PreparedTable table = prepare(resolved, run.seed(), run.arm().encoding());
    return new PreparedProblem(
        new TableFitness(table.data(), TargetNames.of(table.preprocessing()), run.arm().learnValidationRows(),
            run.workers()),
        table.preprocessing(), table.dataHash());
  }

  /** Draws the split, fits the coding to its training rows and codes all parts. The encoding never moves a row. */
  public PreparedTable prepare(TableSpec resolved, long splitSeed, Encoding encoding) {
    return new Preparation(plan(resolved, () -> data(resolved)), splitSeed, encoding).prepare();
  }

  /** The rows that {@link #prepare} puts in each part, in its order. */
  public SplitRows rows(TableSpec resolved, long splitSeed) {
    return withPlan(resolved, plan -> plan.rows(splitSeed));
  }

  /** At most {@code limit} of a part's examples, uncoded. */
  public Sample sample(TableSpec resolved, long splitSeed, Part part, int limit) {
    return sample(resolved, splitSeed, part, limit, _ -> true);
  }

  /** With only some of the input columns, which leaves room for more examples of a wide table. */
  public Sample sample(TableSpec resolved, long splitSeed, Part part, int limit, Predicate<String> columns) {
    return withPlan(resolved,
        plan -> Sample.of(plan, plan.division().splitter().draw(splitSeed)[part.index], limit, columns));
  }

  /** At most so many of a part's examples, coded as the model with this coding would code them. */
  public Patterns code(TableSpec resolved, long splitSeed, Part part, Preprocessing coding, int mostRows) {
    return withPlan(resolved,
        plan -> plan.code(Plan.thinned(plan.division().splitter().draw(splitSeed)[part.index], mostRows), coding));
  }

  /** For a request. A run's estimate covers its own use of the plan. */
  private <T> T withPlan(TableSpec resolved, Function<Plan, T> use) {
    ProblemData data = Optional.ofNullable(plans.getIfPresent(key(resolved))).map(Plan::data)
        .orElseGet(() -> data(resolved));
    try (Reservation _ = memory.borrow(workingBytes(data))) {
      return use.apply(plan(resolved, () -> data));
    }
  }

  private static long workingBytes(ProblemData data) {
    return WORK_PER_ROW * data.rows() + WORK_PER_COLUMN * data.dataset().columns().size();
  }

  private Plan plan(TableSpec resolved, Supplier<ProblemData> data) {
    return plans.get(key(resolved), spec -> new Planner(data.get(), spec).plan());
  }

  /** Problems that differ only in name share a plan. The key keeps a name, since a spec with none is not resolved. */
  private static TableSpec key(TableSpec resolved) {
    return resolved.withName("any");
  }

  private ProblemData data(TableSpec spec) {
    return new ProblemData(catalog, find("dataset", spec.dataset()),
        spec.testDataset() == null ? null : find("testDataset", spec.testDataset()));
  }

  private Dataset find(String field, String idOrName) {
    return catalog.find(idOrName).orElseThrow(() -> ApiException.invalid(field,
        "there is no data set " + Texts.quote(idOrName) + ". GET /api/v1/datasets lists them."));
  }
}
