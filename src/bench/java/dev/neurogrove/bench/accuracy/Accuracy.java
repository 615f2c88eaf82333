package dev.neurogrove.bench.accuracy;

import static dev.neurogrove.engine.fitness.Measures.ERROR;

import dev.neurogrove.datasets.MemoryCatalog;
import dev.neurogrove.datasets.reading.format.ReadOptions;
import dev.neurogrove.engine.algorithm.Algorithms;
import dev.neurogrove.engine.algorithm.Searches;
import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.data.SplitData;
import dev.neurogrove.engine.evolution.Arm;
import dev.neurogrove.engine.evolution.Checkpoint;
import dev.neurogrove.engine.evolution.Outcome;
import dev.neurogrove.engine.evolution.Search;
import dev.neurogrove.engine.network.ForwardPass;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.engine.training.CrossEntropy;
import dev.neurogrove.engine.training.Loss;
import dev.neurogrove.problems.table.TableProblems;
import dev.neurogrove.problems.table.TableSpec;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * Runs a study of src/bench/accuracy in the engine, on one thread, and prints a CSV line for each run. Arguments: the
 * study, a folder with its data files, and a folder to which the coded splits are written for scikit-learn.
 */
public final class Accuracy {

  private static final JsonMapper JSON = JsonMapper.shared();

  private Accuracy() {}

  public static void main(String[] arguments) throws IOException {
    JsonNode study = JSON.readTree(Path.of(arguments[0]));
    MemoryCatalog catalog = new MemoryCatalog();
    TableProblems problems = new TableProblems(catalog);
    System.out.println("problem,arm,seed,error,loss,estimatedError,connections,cpuSeconds");
    for (int seed = study.get("firstSeed").asInt(); seed <= study.get("lastSeed").asInt(); seed++) {
      for (JsonNode problem : study.get("problems")) {
        String name = problem.get("dataset").asString();
        Path file = Path.of(arguments[1], name);
        String id = Files.exists(file) ? catalog.add(Files.readAllBytes(file), ReadOptions.NONE).id() : name;
        TableSpec spec = problems
            .resolve(JSON.treeToValue(((ObjectNode) problem.deepCopy()).put("dataset", id), TableSpec.class));
        double allowed = Double.POSITIVE_INFINITY;
        for (JsonNode settings : study.get("arms")) {
          Arm arm = JSON.treeToValue(settings, Algorithms.byName().get(settings.get("algorithm").asString()));
          SplitData data = problems.prepare(spec, seed, arm.encoding()).data();
          if (study.path("scikitLearn").asBoolean(false)) {
            export(data, Path.of(arguments[2], name + "." + seed));
          }
          double began = cpuSeconds();
          Outcome.Scored best = run(Searches.of(arm, data, seed, Workers.CALLER), began + allowed).best();
          double spent = cpuSeconds() - began;
          allowed = study.path("equalTime").asBoolean(false) && Double.isInfinite(allowed) ? spent : allowed;
          System.out.printf(Locale.ROOT, "%s,%s,%d,%.5f,%.6g,%s,%d,%.2f%n", name, arm.name(), seed,
              best.scores().test().get(ERROR), meanLoss(best.network(), data), best.estimatedError(),
              best.network().wiring().connections(), spent);
        }
      }
    }
  }

  private static <S> Outcome run(Search<S> search, double deadline) {
    Checkpoint<S> at = search.advance(null);
    while (search.stopReason(at) == null && cpuSeconds() < deadline) {
      at = search.advance(at);
    }
    return search.outcome(at);
  }

  private static double cpuSeconds() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
  }

  /** On the test rows. It tells arms apart with fewer runs than an error rate does. */
  private static double meanLoss(Network network, SplitData data) {
    Loss loss = network.logits() ? new CrossEntropy(data.training().heads()) : Loss.SQUARED;
    return loss.total(ForwardPass.outputs(network, data.test()), data.test()) / data.test().rows();
  }

  /** Each line has 1 for a test row, 1 for classes, the target, and then the inputs. */
  private static void export(SplitData data, Path file) throws IOException {
    Head head = data.training().heads().getFirst();
    Patterns all = Stream.of(data.training().train(), data.training().validation(), data.test())
        .reduce(Patterns::followedBy).orElseThrow();
    try (PrintWriter out = new PrintWriter(Files.newBufferedWriter(file))) {
      for (int row = 0; row < all.rows(); row++) {
        out.print(row < all.rows() - data.test().rows() ? "0," : "1,");
        out.print(head instanceof Head.Classes classes
            ? "1," + classes.winner(all.targets(), row, false)
            : "0," + all.targets()[0][row]);
        for (float[] input : all.inputs()) {
          out.print("," + input[row]);
        }
        out.println();
      }
    }
  }
}
