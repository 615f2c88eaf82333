package dev.neurogrove.engine.algorithm.netgen;

import dev.neurogrove.engine.random.RandomStream;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The genetic algorithm's operators: tournament selection, two-point crossover and bit flips. */
final class Breeder {

  /** The cost of a child that differs from both parents, and so has yet to be trained. */
  static final double UNTRAINED = Double.NaN;

  private final NetgenArm arm;
  private final int length;

  Breeder(NetgenArm arm, int length) {
    this.arm = arm;
    this.length = length;
  }

  /** Two children of two parents. A child that equals a parent is that parent. */
  List<Individual> pair(List<Individual> population, RandomStream random) {
    Individual mother = select(population, random);
    Individual father = select(population, random);
    BitSet first = BitSet.valueOf(mother.chromosome());
    BitSet second = BitSet.valueOf(father.chromosome());
    if (random.chance(arm.crossoverRate())) {
      cross(first, second, random);
    }
    mutate(first, random);
    mutate(second, random);
    return List.of(child(first, mother, father), child(second, father, mother));
  }

  Individual select(List<Individual> population, RandomStream random) {
    Individual winner = population.get(random.nextInt(population.size()));
    for (int round = 1; round < arm.tournamentSize(); round++) {
      Individual rival = population.get(random.nextInt(population.size()));
      winner = rival.cost() < winner.cost() ? rival : winner;
    }
    return winner;
  }

  /** Swaps the bits between two different inner points. */
  void cross(BitSet first, BitSet second, RandomStream random) {
    int one = 1 + random.nextInt(length - 1);
    int other = 1 + (one + random.nextInt(length - 2)) % (length - 1);
    BitSet swapped = (BitSet) first.clone();
    swapped.xor(second);
    swapped.clear(0, Math.min(one, other));
    swapped.clear(Math.max(one, other), length);
    first.xor(swapped);
    second.xor(swapped);
  }

  void mutate(BitSet bits, RandomStream random) {
    long[] words = new long[Math.ceilDiv(length, Long.SIZE)];
    for (int word = 0; word < words.length; word++) {
      words[word] = random.nextBits(arm.mutationsPerChromosome() / length);
    }
    bits.xor(BitSet.valueOf(words).get(0, length));
  }

  private static Individual child(BitSet bits, Individual parent, Individual otherParent) {
    long[] chromosome = bits.toLongArray();
    if (Arrays.equals(chromosome, parent.chromosome())) {
      return parent;
    }
    return Arrays.equals(chromosome, otherParent.chromosome()) ? otherParent : new Individual(chromosome, UNTRAINED);
  }
}
