package dev.neurogrove;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CompilerDirectivesTest {

  /** Java answers a file that it cannot parse with a text, and no exception. */
  @Test
  void javaAcceptsThem() {
    assertThat(CompilerDirectives.add()).contains("4 compiler directives added");
  }
}
