package dev.neurogrove.runs.store;

import dev.neurogrove.engine.evolution.Generation;
import dev.neurogrove.platform.memory.GrowingReservation;
import dev.neurogrove.platform.memory.MemoryBudget;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.platform.web.Page;
import dev.neurogrove.platform.web.PageQuery;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import tools.jackson.databind.json.JsonMapper;

/** Reads runs. Its streams go batch by batch, and hold no database connection while their consumer works. */
@Service
public class Runs {

  private static final int BATCH_RUNS = 1000;
  private static final int BATCH_GENERATIONS = 20_000;
  private static final int GENERATION_BYTES = 700;
  private static final int NEGLIGIBLE_BYTES = 1 << 20;

  private final RunRepository repository;
  private final Generations generations;
  private final JsonMapper json;
  private final JdbcClient jdbc;
  private final MemoryBudget budget;

  Runs(RunRepository repository, Generations generations, JsonMapper json, JdbcClient jdbc, MemoryBudget budget) {
    this.repository = repository;
    this.generations = generations;
    this.json = json;
    this.jdbc = jdbc;
    this.budget = budget;
  }

  public RunView get(UUID id) {
    return answer(List.of(find(id))).getFirst();
  }

  public RunView withoutResult(UUID id) {
    return find(id).view(null);
  }

  private Run find(UUID id) {
    return repository.find(id).orElseThrow(() -> ApiException.notFound("run", id));
  }

  public Page<RunView> page(UUID experimentId, @Nullable String problem, @Nullable String arm,
      @Nullable RunState state, PageQuery query) {
    int after = query.after(Integer::valueOf).orElse(-1);
    int limit = query.limit();
    List<Run> runs;
    if (state != null) {
      runs = repository.pageInState(experimentId, after, arm, problem, state.label(), limit);
    } else if (problem != null) {
      runs = repository.pageOfProblem(experimentId, after, arm, problem, limit);
    } else {
      runs = repository.page(experimentId, after, arm, limit);
    }
    Page<Run> page = query.page(runs, Run::number);
    return new Page<>(answer(page.items()), page.nextPageToken());
  }

  /** The first results are fetched at once, so that most answers need no database while they are written. */
  private List<RunView> answer(List<Run> runs) {
    RunsWithResults views = new RunsWithResults(runs, true, jdbc, json);
    if (views.bytes() > NEGLIGIBLE_BYTES) {
      budget.reserve(views.bytes(), "Reading these results").untilAnswered();
    }
    views.fetchFrom(0);
    return views;
  }

  /** All runs of an experiment, by problem, then repetition, then arm. Results are cut down to their measures. */
  public Stream<RunView> withMeasures(UUID experimentId, GrowingReservation memory) {
    return batches(experimentId).flatMap(batch -> {
      RunsWithResults views = new RunsWithResults(batch, false, jdbc, json);
      memory.add(views.bytes());
      return views.stream().onClose(() -> memory.remove(views.bytes()));
    });
  }

  /** In the same order. */
  public Stream<RunView> withoutResults(UUID experimentId) {
    return batches(experimentId).flatMap(List::stream).map(run -> run.view(null));
  }

  private Stream<List<Run>> batches(UUID experimentId) {
    return Stream.iterate(batch(experimentId, -1), runs -> !runs.isEmpty(),
        runs -> runs.size() < BATCH_RUNS ? List.of() : batch(experimentId, runs.getLast().number()));
  }

  /** The most memory that {@link #withGenerations} takes for these runs. */
  public static long generationBytes(List<RunView> runs) {
    return GENERATION_BYTES * Math.min(BATCH_GENERATIONS, runs.stream().mapToLong(RunView::generations).sum());
  }

  /** Hands over the stored generations of the given runs in order: a short run's at once, and a long run's in pieces. */
  public void withGenerations(Stream<RunView> runs, BiConsumer<RunView, List<Generation>> consumer) {
    List<RunView> batch = new ArrayList<>();
    int size = 0;
    for (var each = runs.iterator(); each.hasNext();) {
      RunView run = each.next();
      if (size + run.generations() > BATCH_GENERATIONS) {
        handOver(batch, consumer);
        size = 0;
      }
      if (run.generations() > BATCH_GENERATIONS) {
        for (int first = 0; first < run.generations(); first += BATCH_GENERATIONS) {
          consumer.accept(run, generations.read(run, first - 1, 1, BATCH_GENERATIONS));
        }
      } else {
        batch.add(run);
        size += run.generations();
      }
    }
    handOver(batch, consumer);
  }

  private void handOver(List<RunView> batch, BiConsumer<RunView, List<Generation>> consumer) {
    if (!batch.isEmpty()) {
      Map<UUID, List<Generation>> stored = generations.of(batch.stream().map(RunView::id).toList());
      batch.forEach(run -> consumer.accept(run, Objects.requireNonNullElse(stored.get(run.id()), List.of())));
      batch.clear();
    }
  }

  private List<Run> batch(UUID experimentId, int after) {
    return repository.page(experimentId, after, null, BATCH_RUNS);
  }
}
