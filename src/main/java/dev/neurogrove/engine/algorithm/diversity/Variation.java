package dev.neurogrove.engine.algorithm.diversity;

import dev.neurogrove.engine.fitness.Cost;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.engine.random.RandomStream;
import dev.neurogrove.engine.vectors.GeneArithmetic;
import java.util.stream.IntStream;

/** Expands a population: each operator makes one child from each solution, with partners drawn from the others. */
public final class Variation {

  private final Operator[] operators;
  private final double minglingBias;
  private final double mutationRate;
  private final double mutationDeviation;
  private final float differentialWeight;
  private final float range;
  /** Most children die in their first trim, so their arrays are used again. */
  private final float[][] solutions;
  private final int keptParents;
  private final int[] parentOf;

  public Variation(DiversityArm arm, Segment segment, boolean keepParents) {
    VariationSettings settings = arm.variation();
    operators = settings.operators().toArray(Operator[]::new);
    minglingBias = settings.minglingBias();
    mutationRate = settings.mutationRate();
    mutationDeviation = settings.mutationDeviation();
    differentialWeight = settings.differentialWeight().floatValue();
    range = segment.range();

    int size = arm.populationSize();
    keptParents = keepParents ? size : 0;
    solutions = new float[keptParents + operators.length * size][segment.length()];
    parentOf = IntStream.range(0, solutions.length).toArray();
  }

  public Brood expand(Population population, RandomStream random, Workers workers) {
    float[][] parents = population.solutions();
    System.arraycopy(parents, 0, solutions, 0, keptParents);
    int next = keptParents;
    for (Operator operator : operators) {
      workers.checkInterrupted();
      for (int parent = 0; parent < parents.length; parent++) {
        float[] child = solutions[next];
        parentOf[next++] = switch (operator) {
          case CROSSOVER -> cross(parents, parent, child, random);
          case MINGLING -> mingle(parents, population.costs(), parent, child, random);
          case MUTATION -> mutate(parents, parent, child, random);
          case DIFFERENTIAL -> differ(parents, parent, child, random);
        };
      }
    }
    return new Brood(solutions, keptParents, Math.min(population.survivors(), keptParents), parentOf);
  }

  /** Like the other operators, it returns the parent that the child takes after. */
  private static int cross(float[][] parents, int parent, float[] child, RandomStream random) {
    int partner = other(parent, parents.length, random);
    int cut = 1 + random.nextInt(child.length - 1);
    System.arraycopy(parents[parent], 0, child, 0, cut);
    System.arraycopy(parents[partner], cut, child, cut, child.length - cut);
    return 2 * cut < child.length ? partner : parent;
  }

  private int mingle(float[][] parents, Cost[] costs, int parent, float[] child, RandomStream random) {
    int partner = other(parent, parents.length, random);
    int fitter = costs[partner].compareTo(costs[parent]) < 0 ? partner : parent;
    float[] weaker = parents[parent + partner - fitter];
    for (int first = 0; first < child.length; first += Long.SIZE) {
      GeneArithmetic.mingle(parents[fitter], weaker, choose(1 - minglingBias, child.length - first, random), first,
          child);
    }
    return fitter;
  }

  private int mutate(float[][] parents, int parent, float[] child, RandomStream random) {
    System.arraycopy(parents[parent], 0, child, 0, child.length);
    for (int first = 0; first < child.length; first += Long.SIZE) {
      for (long chosen = choose(mutationRate, child.length - first, random); chosen != 0; chosen &= chosen - 1) {
        int gene = first + Long.numberOfTrailingZeros(chosen);
        child[gene] = GeneArithmetic.clamp(child[gene] + (float) (mutationDeviation * random.nextGaussian()), range);
      }
    }
    return parent;
  }

  private int differ(float[][] parents, int parent, float[] child, RandomStream random) {
    int first = other(parent, parents.length, random);
    int second;
    do {
      second = other(parent, parents.length, random);
    } while (second == first);
    GeneArithmetic.differential(parents[parent], parents[first], parents[second], differentialWeight, range, child);
    return parent;
  }

  /** One bit for each of the next 64 genes, or of those that are left. */
  private static long choose(double chance, int genesLeft, RandomStream random) {
    return random.nextBits(chance) >>> Math.max(0, Long.SIZE - genesLeft);
  }

  private static int other(int self, int size, RandomStream random) {
    int drawn = random.nextInt(size - 1);
    return drawn + ((self - 1 - drawn) >>> 31);
  }
}
