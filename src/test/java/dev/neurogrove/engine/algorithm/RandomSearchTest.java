package dev.neurogrove.engine.algorithm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.engine.algorithm.sedeenn.SedeennArm;
import dev.neurogrove.engine.evolution.Arm;
import org.junit.jupiter.api.Test;

class RandomSearchTest {

  /** With no mutation and no other operator nothing is learned, and the wide least distance fills up with padding. */
  @Test
  void aSearchThatOnlyDrawsFailsTheContract() {
    Arm draws = Searches.arm(SedeennArm.class,
        "generations: 40, variation: {operators: ['mutation'], mutationRate: 0}, trim: {elite: 1, minDistance: 4}");

    assertThat(RandomSearch.errorShare(draws, Samples.NUMBER)).isGreaterThan(RandomSearch.SHARE_TO_BEAT);
  }
}
