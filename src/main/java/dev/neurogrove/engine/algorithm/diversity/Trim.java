package dev.neurogrove.engine.algorithm.diversity;

import dev.neurogrove.engine.kernel.GeneArithmetic;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.engine.random.RandomStream;
import dev.neurogrove.engine.scoring.Cost;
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
    Ranking ranking = new Ranking(costs);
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
    /** For each parent, the first kept of it and its children, or -1: the likeliest to be too near the others. */
    private final int[] keptOfFamily = new int[size];

    Selection(Brood brood) {
      this.brood = brood;
      Arrays.fill(keptOfFamily, -1);
    }

    void offer(int candidate) {
      int family = brood.parentOf()[candidate];
      int relative = keptOfFamily[family];
      // Whatever passed the last trim's test is known to be far from all the others that passed it.
      boolean proven = candidate >= elite && candidate < brood.survivors();
      if (count >= elite) {
        if (relative >= 0 && !apart(candidate, relative)) {
          return;
        }
        if (!(proven ? apartFromAll(candidate, unproven, unprovenCount) : apartFromAll(candidate, kept, count))) {
          return;
        }
      }
      kept[count++] = candidate;
      if (!proven) {
        unproven[unprovenCount++] = candidate;
      }
      if (relative < 0) {
        keptOfFamily[family] = candidate;
      }
    }

    private boolean apartFromAll(int candidate, int[] others, int otherCount) {
      for (int other = 0; other < otherCount; other++) {
        if (!apart(candidate, others[other])) {
          return false;
        }
      }
      return true;
    }

    private boolean apart(int a, int b) {
      return GeneArithmetic.apart(brood.solutions()[a], brood.solutions()[b], leastTotalDistance);
    }
  }
}
