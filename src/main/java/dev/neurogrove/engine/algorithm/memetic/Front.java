package dev.neurogrove.engine.algorithm.memetic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The population of the second stage: the best pupil of each size class, smallest first. */
record Front(List<Pupil> pupils) {

  /** Each size class is this much larger than the one before. */
  private static final double CLASS_RATIO = 1.25;

  /** A child takes its class only by being better than the holder, so ties go to the older. */
  Front with(List<Pupil> children, Setting setting) {
    SortedMap<Integer, Pupil> byClass = new TreeMap<>();
    Stream.concat(pupils.stream(), children.stream()).forEach(pupil -> byClass.merge(sizeClass(pupil), pupil,
        (holder, child) -> setting.cost(child) < setting.cost(holder) ? child : holder));
    return new Front(List.copyOf(byClass.values()));
  }

  private static int sizeClass(Pupil pupil) {
    return (int) (StrictMath.log(pupil.connections() + 1.0) / StrictMath.log(CLASS_RATIO));
  }

  /** The undominated pupil of the lowest cost. */
  Pupil best(Setting setting) {
    return Collections.min(undominated(), Comparator.comparingDouble(setting::cost));
  }

  /** Lowest cost first. */
  List<Pupil> ranked(Setting setting) {
    return pupils.stream().sorted(Comparator.comparingDouble(setting::cost)).toList();
  }

  /** The pupils that are better than every smaller one. */
  List<Pupil> undominated() {
    List<Pupil> kept = new ArrayList<>();
    for (Pupil pupil : pupils) {
      if (kept.isEmpty() || pupil.mark().loss() < kept.getLast().mark().loss()) {
        kept.add(pupil);
      }
    }
    return kept;
  }
}
