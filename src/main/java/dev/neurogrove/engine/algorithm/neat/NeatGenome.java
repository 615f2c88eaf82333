package dev.neurogrove.engine.algorithm.neat;

import dev.neurogrove.engine.random.RandomStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Genes in the order of their innovation numbers. The undelayed ones form no circle, disabled ones included. */
record NeatGenome(List<Gene> genes) {

  private static final double STAYS_DISABLED = 0.75;
  /** The share of crossovers in which matching genes get the mean of their weights. */
  private static final double AVERAGING = 0.4;

  /** Every input and the bias feed every output. */
  static NeatGenome minimal(int inputs, int outputs, RandomStream random) {
    List<Gene> genes = new ArrayList<>();
    for (int output = inputs; output < inputs + outputs; output++) {
      for (int from = Gene.BIAS; from < inputs; from++) {
        genes.add(new Gene(genes.size(), from, output, false, random.nextFloat(-1, 1), true));
      }
    }
    return new NeatGenome(genes);
  }

  /** The paper's equation 1 with N = 1, which it allows for small genomes and its authors used for all. */
  double distance(NeatGenome other, double structureCoefficient, double weightCoefficient) {
    int matching = 0;
    double differences = 0;
    for (int own = 0, others = 0; own < genes.size() && others < other.genes.size();) {
      int order = Integer.compare(genes.get(own).innovation(), other.genes.get(others).innovation());
      if (order == 0) {
        matching++;
        differences += Math.abs(genes.get(own).weight() - other.genes.get(others).weight());
      }
      own += order <= 0 ? 1 : 0;
      others += order >= 0 ? 1 : 0;
    }
    return structureCoefficient * (genes.size() + other.genes.size() - 2 * matching)
        + weightCoefficient * differences / matching;
  }

  /** A child with this fitter parent's structure, whose matching genes come from either parent. */
  NeatGenome crossedWith(NeatGenome weaker, RandomStream random) {
    boolean averaging = random.chance(AVERAGING);
    List<Gene> child = new ArrayList<>(genes.size());
    int next = 0;
    for (Gene own : genes) {
      while (next < weaker.genes.size() && weaker.genes.get(next).innovation() < own.innovation()) {
        next++;
      }
      Gene other = next < weaker.genes.size() && weaker.genes.get(next).innovation() == own.innovation()
          ? weaker.genes.get(next)
          : own;
      float weight = averaging ? (own.weight() + other.weight()) / 2 : (random.chance(0.5) ? own : other).weight();
      child.add(
          own.withWeight(weight).withEnabled((own.enabled() && other.enabled()) || !random.chance(STAYS_DISABLED)));
    }
    return new NeatGenome(child);
  }

  NeatGenome with(List<Gene> added) {
    return new NeatGenome(
        Stream.concat(genes.stream(), added.stream()).sorted(Comparator.comparingInt(Gene::innovation)).toList());
  }

  boolean connects(int from, int to, boolean delayed) {
    return genes.stream().anyMatch(gene -> gene.from() == from && gene.to() == to && gene.delayed() == delayed);
  }

  /** Whether a node's value reaches another, or is that other, within one step. */
  boolean feeds(int from, int to) {
    Set<Integer> reached = new HashSet<>(List.of(from));
    for (int before = 0; before < reached.size();) {
      before = reached.size();
      genes.stream().filter(gene -> !gene.delayed() && reached.contains(gene.from()))
          .forEach(gene -> reached.add(gene.to()));
    }
    return reached.contains(to);
  }
}
