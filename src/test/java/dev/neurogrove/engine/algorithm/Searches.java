package dev.neurogrove.engine.algorithm;

import dev.neurogrove.engine.data.SplitData;
import dev.neurogrove.engine.evolution.Arm;
import dev.neurogrove.engine.evolution.Checkpoint;
import dev.neurogrove.engine.evolution.Generation;
import dev.neurogrove.engine.evolution.Outcome;
import dev.neurogrove.engine.evolution.Search;
import dev.neurogrove.engine.evolution.StopReason;
import dev.neurogrove.engine.parallel.Workers;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** Builds arms and runs them to their end, without the service. */
public final class Searches {

  /** Takes names without quotes and strings in single quotes, which keeps the tests' settings short. */
  static final JsonMapper JSON = JsonMapper.builder()
      .enable(JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES, JsonReadFeature.ALLOW_SINGLE_QUOTES)
      .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES).build();

  public record Finished(List<Generation> generations, Outcome outcome, StopReason reason) {

    public String fingerprint() {
      return outcome.fingerprint();
    }

    public Generation last() {
      return generations.getLast();
    }
  }

  private Searches() {}

  public static <A extends Arm> A arm(Class<A> type, String settings) {
    return JSON.readValue("{" + settings + "}", type);
  }

  public static Finished run(Arm arm, SplitData data, long seed) {
    return finish(Search.of(arm, data, seed, Workers.CALLER), null);
  }

  /** Goes on from a checkpoint, or from the start where there is none. */
  public static <S> Finished finish(Search<S> search, Checkpoint<S> from) {
    List<Generation> generations = new ArrayList<>();
    Checkpoint<S> at = from;
    while (at == null || search.stopReason(at) == null) {
      at = search.advance(at);
      generations.add(at.last());
    }
    return new Finished(generations, search.outcome(at), search.stopReason(at));
  }
}
