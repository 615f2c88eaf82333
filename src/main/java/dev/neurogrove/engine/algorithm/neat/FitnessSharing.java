package dev.neurogrove.engine.algorithm.neat;

import dev.neurogrove.engine.algorithm.common.Settings;
import dev.neurogrove.engine.fitness.Cost;
import java.util.List;

/** Shares the next generation out among the species, in proportion to their members' mean fitness. */
final class FitnessSharing {

  /** After so many generations in which no network improved, only the best two species have children. */
  private static final int REFOCUS_AFTER = 20;

  private FitnessSharing() {}

  /** For each species, its number of children. The best species has some even when it is stale, so none die out. */
  static int[] children(List<Species> species, int staleGenerations, NeatArm arm) {
    double worst = species.stream().flatMap(each -> each.members().stream()).map(Species.Member::cost)
        .filter(Cost::finite).mapToDouble(FitnessSharing::total).max().orElse(0);
    boolean refocus = staleGenerations > 0 && staleGenerations % REFOCUS_AFTER == 0;
    double[] shares = new double[species.size()];
    double sum = 0;
    for (int index = 0; index < shares.length; index++) {
      Species each = species.get(index);
      if (refocus ? index < 2 : index == 0 || each.stale() < arm.stagnation()) {
        // Costs may have any sign, so fitness counts from the generation's worst network.
        for (Species.Member member : each.members()) {
          shares[index] += member.cost().finite() ? (worst - total(member.cost())) / each.members().size() : 0;
        }
        shares[index] = Math.clamp(shares[index], Double.MIN_NORMAL, Double.MAX_VALUE / Settings.MAX_POPULATION);
        sum += shares[index];
      }
    }
    int[] children = new int[shares.length];
    double reached = 0;
    for (int index = 0, given = 0; index < shares.length; given += children[index++]) {
      reached += shares[index];
      children[index] = (int) Math.ceil(reached / sum * arm.populationSize()) - given;
    }
    return children;
  }

  /** An error rate alone moves in steps, so the squared error that breaks its ties counts too. */
  private static double total(Cost cost) {
    return cost.value() + cost.tieBreak();
  }
}
