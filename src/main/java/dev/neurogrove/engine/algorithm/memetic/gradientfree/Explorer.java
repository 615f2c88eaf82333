package dev.neurogrove.engine.algorithm.memetic.gradientfree;

import static java.util.Objects.requireNonNull;

import dev.neurogrove.engine.algorithm.memetic.gradientfree.Topology.Gene;
import dev.neurogrove.engine.algorithm.memetic.gradientfree.Topology.Reading;
import dev.neurogrove.engine.algorithm.strategy.Headway;
import dev.neurogrove.engine.algorithm.strategy.SearchDistribution;
import dev.neurogrove.engine.fitness.Problem;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.random.RandomStream;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses what to tune next, once tuning is stuck: the next network of the lineage, or the first of a new one. */
final class Explorer {
  private static final double FIRST_DEVIATION = 0.8;
  /** The deviation around inherited numbers, as a share of their size. A scout's are rough, and so worth less. */
  private static final double AFTER_SCOUTING = 0.5;
  private static final double AFTER_TUNING = 0.15;
  /** The share of its first deviation that a tuning keeps through its first stage. */
  private static final double FLOOR = 0.8;
  /** A change must gain so much of all that was gained before it, to be worth its size. */
  private static final double FAIR_GAIN = 0.005;

  private final Problem problem;
  private final Latitude latitude;
  private final List<Extension> extensions;

  Explorer(Problem problem, Latitude latitude) {
    this.problem = problem;
    this.latitude = latitude;
    extensions = Arrays.stream(Extension.values())
        .filter(extension -> latitude.grows() && (problem.is(Problem.Trait.SEQUENTIAL) || !extension.needsSteps()))
        .toList();
  }

  Tuning first(RandomStream random) {
    return afresh(new Lineage(0, null, Double.NaN, 0, 0), smallest(random));
  }

  /** The best solution is that of the whole run. */
  Tuning after(Tuning stuck, Solution best, RandomStream random) {
    Lineage lineage = stuck.lineage();
    Solution found = requireNonNull(stuck.best());
    double origin = Double.isFinite(lineage.origin()) ? lineage.origin() : stuck.headway().first();
    Tuning next = null;
    if (lineage.kind() == Lineage.Kind.PRUNING) {
      next = pruned(new Lineage(lineage.number(), found, origin, 0, 0));
    } else if (lineage.number() >= Lineage.SCOUTS - 1) {
      boolean kept = isWorthKeeping(found, lineage.parent(), origin);
      next = grown(new Lineage(lineage.number(), lineage.scouting() ? best : kept ? found : lineage.parent(), origin,
          lineage.turn(), kept ? 0 : lineage.failures() + 1), lineage.scouting() ? AFTER_SCOUTING : AFTER_TUNING,
          random);
    }
    for (int number = lineage.number() + 1; next == null; number++) {
      Lineage fresh = new Lineage(number, null, origin, 0, 0);
      next = switch (fresh.kind()) {
        case GROWING -> afresh(fresh, smallest(random));
        case FORGETTING -> afresh(fresh, best.topology());
        case PRUNING -> pruned(new Lineage(number, best, origin, 0, 0));
      };
    }
    return next;
  }

  private static boolean isWorthKeeping(Solution found, @Nullable Solution parent, double origin) {
    if (parent == null) {
      return true;
    }
    double margin = Double.isFinite(origin - parent.cost()) ? FAIR_GAIN * Math.max(0, origin - parent.cost()) : 0;
    return found.cost() < parent.cost() - margin;
  }

  /** Every output reads every input, or as many as the limits allow, drawn at random. */
  private Topology smallest(RandomStream random) {
    Design design = new Design(new Topology(problem.inputs(), problem.outputs(), List.of(), List.of()), new double[0]);
    int[] inputs = Arrays.stream(random.permutation(problem.inputs())).limit(latitude.maxInputs()).sorted().toArray();
    for (int output = 0; output < problem.outputs(); output++) {
      for (int input : inputs) {
        design.add(new Gene(problem.inputs() + output, input, Reading.VALUE), random.nextDouble());
      }
    }
    while (design.point().length > 1 && !fits(design)) {
      design.dropWeakest(Math.max(1, design.point().length / 64));
    }
    return design.topology();
  }

  /** The parent with the next extension that adds something and fits; none once all have failed in turn. */
  private @Nullable Tuning grown(Lineage lineage, double share, RandomStream random) {
    Solution parent = requireNonNull(lineage.parent());
    int genes = parent.topology().genes().size();
    for (int passed = 0; lineage.failures() + passed < extensions.size(); passed++) {
      Design design = parent.design();
      int turn = lineage.turn() + passed;
      extensions.get(turn % extensions.size()).apply(design, function(lineage, random), random);
      if (latitude.maxInputs() < problem.inputs()) {
        boolean[] read = parent.network().wiring().liveNodes();
        design.drop(gene -> gene.reading() != Reading.BIAS && gene.source() < problem.inputs() && !read[gene.source()]);
      }
      if (design.point().length > genes && fits(design)) {
        return from(new Lineage(lineage.number(), parent, lineage.origin(), turn + 1, lineage.failures() + passed),
            design, share);
      }
    }
    return null;
  }

  private @Nullable Tuning pruned(Lineage lineage) {
    Design design = requireNonNull(lineage.parent()).design();
    design.dropWeakest(Math.ceilDiv(design.point().length, 4));
    return design.point().length == 0 ? null : from(lineage, design, AFTER_TUNING);
  }

  /** The first round of lineages keeps to tanh, which suits most tasks. */
  private NodeFunction function(Lineage lineage, RandomStream random) {
    List<NodeFunction> functions = latitude.functions();
    return functions.contains(NodeFunction.TANH) && (lineage.round() == 0 || random.chance(0.5))
        ? NodeFunction.TANH
        : functions.get(random.nextInt(functions.size()));
  }

  private boolean fits(Design design) {
    return latitude.fits().test(new Phenotypes(design.topology()).blank());
  }

  private Tuning afresh(Lineage lineage, Topology topology) {
    return tuning(lineage, topology, new double[topology.genes().size()], FIRST_DEVIATION);
  }

  /** The strategy starts with a deviation of the given share of the numbers' own size. */
  private Tuning from(Lineage lineage, Design design, double share) {
    double[] point = design.point();
    double squares = 0;
    for (double value : point) {
      squares += value * value;
    }
    double size = Math.sqrt(squares / point.length);
    return tuning(lineage, design.topology(), point, share * Math.max(size, FIRST_DEVIATION));
  }

  private static Tuning tuning(Lineage lineage, Topology topology, double[] mean, double deviation) {
    double[] deviations = new double[mean.length];
    Arrays.fill(deviations, deviation);
    return new Tuning(lineage, topology, Latitude.population(mean.length, lineage.round()),
        SearchDistribution.around(mean, deviations, mean.length > SearchDistribution.MOST_FOR_FULL_MATRIX),
        Headway.START, deviation * FLOOR, false, null);
  }
}
