package dev.neurogrove.problems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import dev.neurogrove.engine.evolution.RunFailure;
import dev.neurogrove.engine.fitness.ProblemShape;
import dev.neurogrove.problems.coding.Input;
import dev.neurogrove.problems.table.PreparedTable;
import dev.neurogrove.problems.table.Split;
import dev.neurogrove.problems.table.SplitRows;
import dev.neurogrove.problems.table.TableSpec;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SplitTest extends ProblemCase {

  @Test
  void eachRowIsInOnePartAndClassesKeepTheirShare() {
    // Sorted by class: 1 row of a, 2 of b, 37 of c and 60 of d.
    String table =
        table("x,kind", 100, row -> "." + row + "," + (row < 1 ? "a" : row < 3 ? "b" : row < 40 ? "c" : "d"));
    TableSpec resolved = resolve(table, "");

    for (long seed = 0; seed < 20; seed++) {
      SplitRows rows = problems.rows(resolved, seed);
      assertThat(
          Stream.of(rows.train(), rows.validation(), rows.test()).flatMapToInt(Arrays::stream).sorted().toArray())
          .isEqualTo(IntStream.range(0, 100).toArray());
      assertThat(rows.train()).hasSize(50).contains(0).containsAnyOf(1, 2);
      assertThat(Arrays.stream(rows.test()).filter(row -> row >= 40).count()).isCloseTo(15, within(1L));
    }
    assertThat(problems.rows(resolved, 1).test()).isEqualTo(problems.rows(resolved, 1).test())
        .isNotEqualTo(problems.rows(resolved, 2).test());
  }

  @Test
  void sharesThatAreLeftOutDivideTheRest() {
    assertThat(resolve("iris", "").split()).isEqualTo(new Split(0.5, 0.25, 0.25, Split.Method.STRATIFIED));
    assertThat(resolve("iris", "'split': {'train': 0.8}").split().test()).isEqualTo(0.1);
    assertThat(resolve("iris", "'split': {'train': 0.7, 'test': 0.3}").split().validation()).isZero();
    assertThat(problems.shape(resolve("iris", "'split': {'train': 0.5, 'validation': 0, 'test': 0.5}"), RANGE))
        .isEqualTo(ProblemShape.ofTable(4, 3, 75, 0, 75));
    assertRefused("iris", "'split': {'train': 0.8, 'validation': 0.2, 'test': 0.2}", "split", "not 1.2");
    assertRefused("iris", "'split': {'test': 1}", "split", "no share for training");
    assertRefused("iris", "'split': {'method': 'fixed'}", "split.method", "no split of its own");
    assertRefused(table("x,y", 2, row -> row + ".5,." + row), "", "split", "only 2 usable rows");
  }

  @Test
  void aDataSetKeepsItsOwnSplitUnlessSharesAreGiven() {
    assertThat(problems.rows(resolve("two-spirals", ""), 7).validation())
        .isEqualTo(IntStream.range(194, 388).toArray());
    assertThat(problems.rows(resolve("xor", ""), 7).test()).containsExactly(0, 1, 2, 3);
    assertThat(resolve("two-spirals", "'split': {'train': 0.9}").split().method()).isEqualTo(Split.Method.STRATIFIED);
    assertThat(resolve("mackey-glass", "'split': {'train': 0.9}").split().method()).isEqualTo(Split.Method.ORDERED);
  }

  @Test
  void nothingOutsideTheTrainingRowsShapesTheCoding() {
    IntFunction<String> usual = row -> (row % 9 == 0 ? "" : row % 11 + ".5") + "," + "abc".charAt(row % 3) + ",." + row;
    TableSpec first = resolve(table("x,kind,y", 80, usual), "");
    Set<Integer> training = Arrays.stream(problems.rows(first, 3).train()).boxed().collect(Collectors.toSet());
    TableSpec second = resolve(
        table("x,kind,y", 80, row -> training.contains(row) ? usual.apply(row) : row + "99,new," + row + "000.5"), "");

    for (var encoding : List.of(STANDARD, RANGE)) {
      assertThat(problems.prepare(second, 3, encoding).preprocessing())
          .isEqualTo(problems.prepare(first, 3, encoding).preprocessing());
    }
  }

  @Test
  void aWorkedExample() {
    String table = catalog.add("""
        x,flat,sex,hue,y
        1,5,f,red,no
        3,5,m,green,yes
        ,5,,blue,yes
        8,5,m,red,no
        15,6,x,pink,yes
        """).id();
    TableSpec resolved = resolve(table, "'split': {'train': 0.8, 'test': 0.2, 'method': 'ordered'}");
    PreparedTable range = problems.prepare(resolved, 1, RANGE);
    PreparedTable standard = problems.prepare(resolved, 1, STANDARD);

    assertThat(range.preprocessing().inputNames())
        .containsExactly("x", "flat", "sex=m", "hue=blue", "hue=green", "hue=red");
    assertThat(range.data().training().train().inputs()).isDeepEqualTo(new float[][]{{-1, -3 / 7f, -1 / 7f, 1},
        {0, 0, 0, 0}, {-1, 1, 0, 1}, {0, 0, 1, 0}, {0, 1, 0, 0}, {1, 0, 0, 1}});
    assertThat(range.data().test().inputs()).isDeepEqualTo(new float[][]{{3}, {0}, {0}, {0}, {0}, {0}});
    assertThat(range.data().training().train().targets()).isDeepEqualTo(new float[][]{{0, 1, 1, 0}});
    assertThat(standard.data().training().train().targets()).isDeepEqualTo(new float[][]{{1, 0, 0, 1}, {0, 1, 1, 0}});
    assertThat(standard.preprocessing().inputs().getFirst())
        .isEqualTo(new Input.Numeric("x", null, 4, 4, 1 / Math.sqrt(26 / 3.0), 1.0, 8.0));
  }

  @Test
  void aTargetThatVariesOnlyOutsideTheTrainingRowsFailsTheRunWithItsCause() {
    String late = table("x,y", 40, row -> "." + row + "," + (row < 39 ? 0 : 2.5));
    TableSpec resolved = resolve(late, "'split': {'method': 'ordered'}");

    assertThatExceptionOfType(RunFailure.class).isThrownBy(() -> problems.prepare(resolved, 1, STANDARD))
        .withMessageContaining("'y' does not vary in this run's 20 training rows");
  }
}
