package dev.neurogrove.engine.algorithm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PinsTest {

  private final Pins pins = Pins.of(List.of("engine version 1", "aa iris mlp"));

  @Test
  void aReleasedVersionOnlyGains() {
    assertThat(pins.updated(1, List.of("bb iris mlp", "cc iris neat"), true).lines())
        .containsExactly("engine version 1", "aa iris mlp", "cc iris neat");
  }

  @Test
  void anUnreleasedVersionChangesAndLeavesTheOthers() {
    assertThat(pins.updated(2, List.of("bb iris mlp"), false).updated(2, List.of("cc iris mlp"), false).lines())
        .containsExactly("engine version 1", "aa iris mlp", "engine version 2", "cc iris mlp");
  }
}
