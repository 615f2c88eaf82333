package dev.neurogrove.engine.algorithm.neat;

import dev.neurogrove.engine.fitness.Cost;
import dev.neurogrove.engine.random.RandomStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Genomes that are alike, and so compete only with each other.
 *
 * @param members best first
 * @param lowest the lowest cost that any member has ever had
 * @param stale the generations since that fell
 */
record Species(List<Member> members, Cost lowest, int stale) {

  record Member(NeatGenome genome, Cost cost) {}

  /** Of two with the same cost, the smaller counts as the fitter. */
  static final Comparator<Member> FITTER_FIRST =
      Comparator.comparing(Member::cost).thenComparingInt(member -> member.genome().genes().size());

  /**
   * Puts each into the first species whose representative, a random member of the last generation, is near enough, or
   * else into a new one. Returns those that have members, the one with the best member first.
   */
  static List<Species> sort(List<Member> population, List<Species> before, NeatArm arm, RandomStream random) {
    List<NeatGenome> representatives = new ArrayList<>();
    List<List<Member>> groups = new ArrayList<>();
    for (Species species : before) {
      representatives.add(species.members.get(random.nextInt(species.members.size())).genome());
      groups.add(new ArrayList<>());
    }
    for (Member member : population) {
      int index = 0;
      while (index < groups.size() && member.genome().distance(representatives.get(index), arm.structureCoefficient(),
          arm.weightCoefficient()) >= arm.compatibilityThreshold()) {
        index++;
      }
      if (index == groups.size()) {
        representatives.add(member.genome());
        groups.add(new ArrayList<>());
      }
      groups.get(index).add(member);
    }
    return IntStream.range(0, groups.size()).filter(index -> !groups.get(index).isEmpty())
        .mapToObj(index -> after(index < before.size() ? before.get(index) : null, groups.get(index)))
        .sorted(Comparator.comparing(Species::champion, FITTER_FIRST)).toList();
  }

  private static Species after(@Nullable Species before, List<Member> members) {
    members.sort(FITTER_FIRST);
    Cost best = members.getFirst().cost();
    return before == null || best.compareTo(before.lowest) < 0
        ? new Species(members, best, 0)
        : new Species(members, before.lowest, before.stale + 1);
  }

  Member champion() {
    return members.getFirst();
  }

  Member parent(double survivalShare, RandomStream random) {
    return members.get(random.nextInt(Math.min(members.size(), 1 + (int) (survivalShare * members.size()))));
  }
}
