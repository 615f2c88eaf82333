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
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.problems.PreparedProblem;
import dev.neurogrove.problems.ProblemKind;
import dev.neurogrove.problems.RunContext;
import dev.neurogrove.problems.coding.Preprocessing;
import dev.neurogrove.problems.coding.TargetNames;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Service;

/** The way from a submitted problem to a run's coded rows. Once a problem is known here, its runs make no query. */
@Service
@Order(0)
public class TableProblems implements ProblemKind<TableSpec> {

  private final Catalog catalog;
  private final Cache<TableSpec, Plan> plans = Caffeine.newBuilder().softValues()
      .maximumWeight(Runtime.getRuntime().maxMemory() / 12)
      .<TableSpec, Plan>weigher((_, plan) -> (int) Math.min(plan.bytes(), Integer.MAX_VALUE)).build();

  public TableProblems(Catalog catalog) {
    this.catalog = catalog;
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
    Plan plan = makePlan(spec);
    plans.put(plan.resolved().withName(null), plan);
    return plan.resolved();
  }

  /** Inputs are counted at their most: a category that no training row has gets none in that run. */
  @Override
  public ProblemShape shape(TableSpec resolved, Encoding encoding) {
    return plan(resolved).shape(encoding);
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
    return new Preparation(plan(resolved), splitSeed, encoding).prepare();
  }

  /** The rows that {@link #prepare} puts in each part, in its order. */
  public SplitRows rows(TableSpec resolved, long splitSeed) {
    return plan(resolved).rows(splitSeed);
  }

  /** At most {@code limit} of a part's examples, uncoded. */
  public Sample sample(TableSpec resolved, long splitSeed, Part part, int limit) {
    Plan plan = plan(resolved);
    return Sample.of(plan, plan.division().splitter().draw(splitSeed)[part.index], limit);
  }

  /** At most so many of a part's examples, coded as the model with this coding would code them. */
  public Patterns code(TableSpec resolved, long splitSeed, Part part, Preprocessing coding, int mostRows) {
    Plan plan = plan(resolved);
    return plan.code(Plan.thinned(plan.division().splitter().draw(splitSeed)[part.index], mostRows), coding);
  }

  private Plan plan(TableSpec resolved) {
    return plans.get(resolved.withName(null), this::makePlan);
  }

  private Plan makePlan(TableSpec spec) {
    return new Planner(new ProblemData(catalog, find("dataset", spec.dataset()),
        spec.testDataset() == null ? null : find("testDataset", spec.testDataset())), spec).plan();
  }

  private Dataset find(String field, String idOrName) {
    return catalog.find(idOrName).orElseThrow(() -> ApiException.invalid(field,
        "there is no data set " + Texts.quote(idOrName) + ". GET /api/v1/datasets lists them."));
  }
}
