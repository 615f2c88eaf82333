package dev.neurogrove.experiments.summary;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.neurogrove.engine.evolution.Generation;
import dev.neurogrove.runs.store.RunState;
import dev.neurogrove.runs.store.RunView;
import dev.neurogrove.runs.store.Runs;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import org.springframework.stereotype.Component;

/** A run that has succeeded never changes, so a client that polls a study has each run's generations read once. */
@Component
class Traces {

  private final Runs runs;
  private final Cache<UUID, Trace> finished = Caffeine.newBuilder().softValues()
      .maximumWeight(Runtime.getRuntime().maxMemory() / 20)
      .weigher((UUID _, Trace trace) -> trace.bytes()).expireAfterAccess(Duration.ofHours(1)).build();

  Traces(Runs runs) {
    this.runs = runs;
  }

  /** The traces of each group's chosen runs, read together. */
  Function<Group, List<Trace>> of(List<Group> groups, Function<Group, List<RunView>> chosen) {
    List<RunView> wanted = groups.stream().flatMap(group -> chosen.apply(group).stream()).toList();
    Map<UUID, Trace> traces = new HashMap<>(finished.getAllPresent(wanted.stream().map(RunView::id).toList()));
    Map<UUID, Trace.Builder> unfinished = new HashMap<>();
    runs.withGenerations(wanted.stream().filter(run -> !traces.containsKey(run.id())), (run, generations) -> {
      for (Generation generation : generations) {
        Trace.Builder builder = unfinished.get(run.id());
        if (builder == null) {
          builder = new Trace.Builder(generation);
          unfinished.put(run.id(), builder);
        } else {
          builder.add(generation);
        }
        if (generation.generation() == run.generations() - 1) {
          Trace trace = builder.build();
          unfinished.remove(run.id());
          traces.put(run.id(), trace);
          if (run.state() == RunState.SUCCEEDED) {
            finished.put(run.id(), trace);
          }
          break;
        }
      }
    });
    // A run has no trace if its experiment is being deleted.
    return group -> chosen.apply(group).stream().map(run -> traces.get(run.id())).filter(Objects::nonNull).toList();
  }
}
