package dev.neurogrove.problems.table;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.neurogrove.datasets.table.Catalog;
import dev.neurogrove.datasets.table.Dataset;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.engine.data.Encoding;
import dev.neurogrove.engine.data.ProblemShape;
import dev.neurogrove.platform.web.ApiException;
import org.springframework.stereotype.Service;

/** The way from a submitted problem to a run's coded rows. Once a problem is known here, its runs make no query. */
@Service
public class TableProblems {

  private final Catalog catalog;
  private final Cache<TableSpec, Plan> plans = Caffeine.newBuilder().softValues()
      .maximumWeight(Runtime.getRuntime().maxMemory() / 12)
      .<TableSpec, Plan>weigher((_, plan) -> (int) Math.min(plan.bytes(), Integer.MAX_VALUE)).build();

  public TableProblems(Catalog catalog) {
    this.catalog = catalog;
  }

  /** Fills in every default and pins the data set by id. A refusal names fields of the problem, such as "targets". */
  public TableSpec resolve(TableSpec spec) {
    Plan plan = makePlan(spec);
    plans.put(plan.resolved().withName(null), plan);
    return plan.resolved();
  }

  /** Inputs are counted at their most: a category that no training row has gets none in that run. */
  public ProblemShape shape(TableSpec resolved, Encoding encoding) {
    return plan(resolved).shape(encoding);
  }

  /** Draws the split, fits the coding to its training rows and codes all parts. The encoding never moves a row. */
  public PreparedTable prepare(TableSpec resolved, long splitSeed, Encoding encoding) {
    return plan(resolved).prepare(catalog, splitSeed, encoding);
  }

  /** The rows that {@link #prepare} puts in each part, in its order. */
  public SplitRows rows(TableSpec resolved, long splitSeed) {
    return plan(resolved).rows(splitSeed);
  }

  /** At most {@code limit} of a part's examples, uncoded. */
  public Sample sample(TableSpec resolved, long splitSeed, Part part, int limit) {
    Plan plan = plan(resolved);
    return Sample.of(plan, catalog, plan.splitter().draw(splitSeed)[part.index], limit);
  }

  private Plan plan(TableSpec resolved) {
    return plans.get(resolved.withName(null), this::makePlan);
  }

  private Plan makePlan(TableSpec spec) {
    Dataset dataset = catalog.find(spec.dataset()).orElseThrow(() -> ApiException.invalid("dataset",
        "there is no data set " + Texts.quote(spec.dataset()) + ". GET /api/v1/datasets lists them."));
    return new Planner(catalog, dataset, spec).plan();
  }
}
