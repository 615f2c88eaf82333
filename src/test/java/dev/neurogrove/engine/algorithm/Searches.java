package dev.neurogrove.engine.algorithm;

import dev.neurogrove.engine.data.SplitData;
import dev.neurogrove.engine.data.TrainingData;
import dev.neurogrove.engine.evolution.Arm;
import dev.neurogrove.engine.evolution.Checkpoint;
import dev.neurogrove.engine.evolution.Generation;
import dev.neurogrove.engine.evolution.Outcome;
import dev.neurogrove.engine.evolution.Proposal;
import dev.neurogrove.engine.evolution.Search;
import dev.neurogrove.engine.evolution.StopReason;
import dev.neurogrove.engine.fitness.Problem;
import dev.neurogrove.engine.fitness.table.TableFitness;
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

  public static Search<?> of(Arm arm, SplitData data, long seed, Workers workers) {
    return Search.of(arm, new TableFitness(data, arm.learnValidationRows(), workers), seed, workers);
  }

  /** What an algorithm sees of these rows. */
  public static Problem problem(TrainingData data) {
    return fitness(data).problem();
  }

  /** Tells an algorithm its networks' costs on these rows, until its generation is done. */
  public static <S> S answer(Proposal<S> proposal, TrainingData data) {
    return switch (proposal) {
      case Proposal.Done<S>(S state) -> state;
      case Proposal.Ask<S> ask -> answer(ask.tell().apply(fitness(data).costs(ask.networks())), data);
    };
  }

  /** For an algorithm that trains, and so asks for no costs. */
  public static <S> S done(Proposal<S> proposal) {
    return ((Proposal.Done<S>) proposal).state();
  }

  private static TableFitness fitness(TrainingData data) {
    return new TableFitness(new SplitData(data, data.validation()), false, Workers.CALLER);
  }

  public static Finished run(Arm arm, SplitData data, long seed) {
    return finish(of(arm, data, seed, Workers.CALLER), null);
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
