package dev.neurogrove.runs.store;

import dev.neurogrove.engine.evolution.Generation;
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
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Service;
import tools.jackson.databind.json.JsonMapper;

/** Reads runs. Its streams go batch by batch, and hold no database connection while their consumer works. */
@Service
public class Runs {

  private static final int BATCH_RUNS = 1000;
  private static final int BATCH_GENERATIONS = 20_000;

  private final RunRepository repository;
  private final Generations generations;
  private final JsonMapper json;

  Runs(RunRepository repository, Generations generations, JsonMapper json) {
    this.repository = repository;
    this.generations = generations;
    this.json = json;
  }

  public RunView get(UUID id) {
    return repository.find(id).orElseThrow(() -> ApiException.notFound("run", id)).view(json);
  }

  public Page<RunView> page(UUID experimentId, @Nullable String problem, @Nullable String arm,
      @Nullable RunState state, PageQuery query) {
    int after = query.after(Integer::valueOf).orElse(-1);
    Limit limit = Limit.of(query.limit());
    List<Run> runs;
    if (state != null) {
      runs = repository.pageInState(experimentId, after, arm, problem, state.label(), limit);
    } else if (problem != null) {
      runs = repository.pageOfProblem(experimentId, after, arm, problem, limit);
    } else {
      runs = repository.page(experimentId, after, arm, limit);
    }
    return query.page(runs, Run::number).map(run -> run.view(json));
  }

  /** All runs of an experiment, by problem, then repetition, then arm. */
  public Stream<RunView> stream(UUID experimentId) {
    return Stream.iterate(batch(experimentId, -1), runs -> !runs.isEmpty(),
        runs -> runs.size() < BATCH_RUNS ? List.of() : batch(experimentId, runs.getLast().number()))
        .flatMap(List::stream).map(run -> run.view(json));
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
    return repository.page(experimentId, after, null, Limit.of(BATCH_RUNS));
  }
}
