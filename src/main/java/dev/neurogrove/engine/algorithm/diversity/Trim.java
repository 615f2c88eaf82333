package dev.neurogrove.engine.algorithm.diversity;

import dev.neurogrove.engine.fitness.Cost;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.engine.random.RandomStream;
import dev.neurogrove.engine.vectors.GeneArithmetic;
import java.util.Arrays;

/**
 * The elitist, diversity-preserving selection: the elite stay; after them, in order of cost, a solution stays only
 * if it is far enough from every one kept; and random solutions fill what is left.
 */
public final class Trim {

  private final Segment segment;
  private final int size;
  private final int elite;
  private final double leastTotalDistance;

  public Trim(DiversityArm arm, Segment segment) {
    this.segment = segment;
    size = arm.populationSize();
    elite = arm.trim().elite();
    leastTotalDistance = arm.trim().minDistance() * segment.length();
  }

  public Population apply(Brood brood, Cost[] costs, RandomStream random, Workers workers) {
    Selection selection = new Selection(brood);
    CostOrder ranking = new CostOrder(costs);
    for (int seen = 0; seen < brood.size() && selection.count < size; seen++) {
      workers.checkInterrupted();
      selection.offer(ranking.next());
    }

    int survivors = selection.count;
    float[][] solutions = new float[size][];
    Cost[] keptCosts = new Cost[size];
    for (int place = 0; place < survivors; place++) {
      int kept = selection.kept[place];
      solutions[place] = kept < brood.parents() ? brood.solutions()[kept] : brood.solutions()[kept].clone();
      keptCosts[place] = costs[kept];
    }
    return Population.padded(solutions, keptCosts, survivors, segment, random);
  }

  /** The solutions kept so far. Its short cuts only spare distances whose outcome is known or not needed. */
  private final class Selection {

    private final Brood brood;
    private final int[] kept = new int[size];
    private int count;
    /** Those of the kept that did not come through the trim before, or only as its elite. */
    private final int[] unproven = new int[size];
    private int unprovenCount;
    /** For each parent, the kept solution likeliest to be too near it and its children, or -1. */
    private final int[] nearFamily = new int[size];

    Selection(Brood brood) {
      this.brood = brood;
      Arrays.fill(nearFamily, -1);
    }

    void offer(int candidate) {
      int family = brood.parentOf()[candidate];
      // Whatever passed the last trim's test is known to be far from all the others that passed it.
      boolean proven = candidate >= elite && candidate < brood.survivors();
      if (count >= elite) {
        if (nearFamily[family] >= 0 && !apart(candidate, nearFamily[family])) {
          return;
        }
        int near = proven ? firstNear(candidate, unproven, unprovenCount) : firstNear(candidate, kept, count);
        if (near >= 0) {
          nearFamily[family] = near;
          return;
        }
      }
      kept[count++] = candidate;
      if (!proven) {
        unproven[unprovenCount++] = candidate;
      }
      if (nearFamily[family] < 0 || family == candidate) {
        nearFamily[family] = candidate;
      }
    }

    private int firstNear(int candidate, int[] others, int otherCount) {
      for (int other = 0; other < otherCount; other++) {
        if (!apart(candidate, others[other])) {
          return others[other];
        }
      }
      return -1;
    }

    private boolean apart(int a, int b) {
      return GeneArithmetic.apart(brood.solutions()[a], brood.solutions()[b], leastTotalDistance);
    }
  }
}
