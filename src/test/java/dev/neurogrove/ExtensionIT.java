package dev.neurogrove;

import static dev.neurogrove.support.Bodies.json;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.neurogrove.engine.data.Encoding;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.fitness.Candidates;
import dev.neurogrove.engine.fitness.Cost;
import dev.neurogrove.engine.fitness.Fitness;
import dev.neurogrove.engine.fitness.Measure;
import dev.neurogrove.engine.fitness.Measures;
import dev.neurogrove.engine.fitness.Problem;
import dev.neurogrove.engine.fitness.ProblemShape;
import dev.neurogrove.engine.fitness.Score;
import dev.neurogrove.engine.fitness.Scores;
import dev.neurogrove.engine.fitness.Standing;
import dev.neurogrove.engine.network.ForwardPass;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.problems.PreparedProblem;
import dev.neurogrove.problems.ProblemKind;
import dev.neurogrove.problems.ProblemSpec;
import dev.neurogrove.problems.RunContext;
import dev.neurogrove.problems.Scoring;
import dev.neurogrove.problems.coding.Input;
import dev.neurogrove.problems.coding.Preprocessing;
import dev.neurogrove.problems.coding.Source;
import dev.neurogrove.problems.coding.Target;
import dev.neurogrove.support.Api;
import dev.neurogrove.support.TestDatabase;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;
import org.springframework.context.annotation.Import;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;
import tools.jackson.databind.JsonNode;

/**
 * Adds a kind of problem and a measure, each with one line of registration and no other change. It has a JVM of its own,
 * since the other tests would find the measure in the API's description.
 */
@SpringBootTest(webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT)
@Import(ExtensionIT.Aiming.class)
class ExtensionIT {

  static final Measure CLOSENESS = Measures.define("closeness", "Closeness", Measure.Direction.HIGHER,
      Measure.Unit.NUMBER, "10 less the distance from the aim.", Measure.Scope.SCORE, Measure.Scope.GENERATION,
      Measure.Scope.CURVE);

  /** A network should give this number for an input of 1. */
  record AimSpec(String name, Double aim) implements ProblemSpec {

    @Override
    public AimSpec withName(String newName) {
      return new AimSpec(newName, aim);
    }

    @Override
    public Scoring scoring() {
      return Scoring.by(CLOSENESS);
    }
  }

  static class Aiming implements ProblemKind<AimSpec> {

    @Override
    public String field() {
      return "aim";
    }

    @Override
    public Class<AimSpec> specType() {
      return AimSpec.class;
    }

    @Override
    public AimSpec resolve(AimSpec given) {
      return given.withName(requireNonNullElse(given.name(), "aim"));
    }

    @Override
    public ProblemShape shape(AimSpec resolved, Encoding encoding) {
      return new ProblemShape(1, 1, null, 0);
    }

    @Override
    public PreparedProblem prepare(AimSpec resolved, RunContext run) {
      return new PreparedProblem(new AimFitness(resolved.aim()),
          new Preprocessing(List.of(new Input.Numeric("x", null, 0, 0, 1)), List.of(new Target.Numeric("y", 0, 1)),
              new Source(List.of("x"), List.of(), false, Map.of()), null),
          null);
    }
  }

  record AimFitness(double aim) implements Fitness, Fitness.Evaluator {

    @Override
    public Problem problem() {
      return new Problem(1, 1, Set.of(), null);
    }

    @Override
    public Evaluator begin(int generation, Standing before) {
      return this;
    }

    @Override
    public Cost[] costs(Candidates networks) {
      return IntStream.range(0, networks.size()).mapToObj(index -> Cost.ofFitness(closeness(networks.network(index))))
          .toArray(Cost[]::new);
    }

    @Override
    public Standing end(Network best, double bestCost, double meanCost) {
      return Standing.of(List.of(CLOSENESS.of(closeness(best))), null);
    }

    @Override
    public Scores score(Network network, Standing last) {
      return new Scores(Score.EMPTY.with(CLOSENESS, closeness(network)), null, null);
    }

    private double closeness(Network network) {
      return 10
          - Math.abs(ForwardPass.outputs(network, new Patterns(1, new float[][]{{1}}, new float[0][]))[0][0] - aim);
    }
  }

  @LocalServerPort
  int port;

  @DynamicPropertySource
  static void nameDatabase(DynamicPropertyRegistry properties) {
    TestDatabase.create("extended").register(properties);
  }

  @Test
  void theNewKindRunsAndItsMeasureShowsEverywhere() {
    Api api = new Api(port);

    List<JsonNode> runs = api.run(json(
        """
            {'problems': [{'aim': 3}], 'repetitions': 2, 'seed': 1,
             'arms': [{'algorithm': 'neat', 'generations': 10}, {'algorithm': 'sedeenn', 'generations': 1, 'populationSize': 5}]}"""));

    JsonNode run = runs.getFirst();
    String experiment = "/experiments/" + run.get("experimentId").asString();
    double closeness = run.at("/result/train/closeness").asDouble();
    assertThat(closeness).isGreaterThan(9.9);
    assertThat(api.post("/models/" + run.at("/result/modelId").asString() + "/predictions", "x\n1\n").expect(200).json()
        .at("/predictions/0/value").asDouble()).isCloseTo(3, within(0.1));
    assertThat(api.items("/runs/" + run.get("id").asString() + "/generations").getLast().get("closeness").asDouble())
        .isEqualTo(closeness);
    JsonNode summary = api.get(experiment + "/summary").expect(200).json();
    assertThat(summary.at("/groups/0/trainCloseness/max").asDouble()).isGreaterThanOrEqualTo(closeness);
    assertThat(summary.get("rankings"))
        .filteredOn(ranking -> ranking.get("measure").asString().equals("trainCloseness"))
        .extracting(ranking -> ranking.at("/arms/0/arm").asString()).containsExactly("neat");
    assertThat(api.get(experiment + "/curves").json().at("/groups/0/byGeneration/closeness/mean")).hasSize(11);
    assertThat(api.get(experiment + "/runs.csv").text()).contains(",trainCloseness,", "," + closeness + ",");
    assertThat(api.get(experiment + "/generations.csv").text()).contains(",closeness", "," + closeness);
    assertThat(api.get("/measures").text()).contains("Closeness");
    assertThat(api.root().get("/v3/api-docs").text()).contains("AimSpec", "\"closeness\"");
    assertThat(api.post("/experiments", json("{'problems': [{'aim': 3}], 'arms': [{'algorithm': 'mlp'}]}")).expect(400)
        .badFields()).containsExactly("arms[0].algorithm");
  }
}
