package dev.neurogrove.datasets;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.neurogrove.datasets.reading.format.UnreadableFile;
import dev.neurogrove.datasets.table.ColumnProfile;
import dev.neurogrove.datasets.table.Dataset;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.engine.random.RandomStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

/** Whatever stands around and between the rows, the table is the same, or the refusal's advice gives it. */
class LayoutPropertiesTest {

  private final MemoryCatalog catalog = new MemoryCatalog();

  private static double number(RandomStream random) {
    return (1 + random.nextInt(9999)) / 100.0;
  }

  private static List<String> rows(RandomStream random, int count, int width, String separator) {
    return IntStream.range(0, count).mapToObj(_ -> IntStream.range(0, width).mapToObj(_ -> "" + number(random))
        .collect(Collectors.joining(separator))).collect(Collectors.toList());
  }

  private Dataset read(List<String> lines, String query) {
    return catalog.add(String.join("\n", lines).getBytes(UTF_8), Options.of(query));
  }

  private Dataset readAsAdvised(List<String> lines, String given) {
    UnreadableFile refusal = catchThrowableOfType(UnreadableFile.class, () -> read(lines, given));
    assertThat(refusal).as("%s", lines).isNotNull();
    return read(lines, Cases.advice(refusal.getMessage(), refusal.parameter()));
  }

  @Property(seed = "1", tries = 60, shrinking = ShrinkingMode.OFF)
  void subtotalsAndClosingStatisticsAreNoRows(@ForAll long seed) {
    RandomStream random = RandomStream.of(seed);
    String label = List.of("%s Total", "Total %s", "Subtotal", "Total", "Sum of %s").get(random.nextInt(5));
    List<String> plain = new ArrayList<>(List.of("site,a,b"));
    List<String> saved = new ArrayList<>(plain);
    for (String site : List.of("north", "deep south", "east")) {
      double[] sums = new double[2];
      for (int row = 1 + random.nextInt(6); row > 0; row--) {
        double[] values = {number(random), number(random)};
        Arrays.setAll(sums, column -> sums[column] + values[column]);
        plain.add(site + "," + values[0] + "," + values[1]);
        saved.add(plain.getLast());
      }
      saved.add(String.format(Locale.ROOT, "%s,%.2f,%.2f", label.formatted(site), sums[0], sums[1]));
    }
    List.of(List.of("Grand Total"), List.of("Average", "SD", "n"), List.of("Min", "Max"), List.<String>of())
        .get(random.nextInt(4)).forEach(statistic -> saved.add(statistic + ",5.1,2"));

    assertThat(read(saved, "").hash()).as("%s", saved).isEqualTo(read(plain, "").hash());
    assertThat(read(saved, "keepTotals=true").rows()).isEqualTo(saved.size() - 1);
  }

  @Property(seed = "2", tries = 60, shrinking = ShrinkingMode.OFF)
  void namesThatSoundLikeTotalsAreRows(@ForAll long seed) {
    RandomStream random = RandomStream.of(seed);
    List<String> names =
        List.of("Colgate", "Colgate Total", "Above Average", "Max", "SD", "Total Recall", "Mean Girls");
    List<String> lines = rows(random, 30, 2, ",");
    lines.replaceAll(row -> names.get(random.nextInt(names.size())) + "," + row);
    lines.addFirst("name,a,b");

    assertThat(read(lines, "").rows()).as("%s", lines).isEqualTo(30);
  }

  @Property(seed = "3", tries = 40, shrinking = ShrinkingMode.OFF)
  void blanksBeforeATabSeparateNumbersToo(@ForAll long seed) {
    RandomStream random = RandomStream.of(seed);
    int width = 2 + random.nextInt(7);
    List<String> lines = rows(random, 12, width, " ".repeat(1 + random.nextInt(4)));
    List<String> names = List.of(List.of("\"vane pump\"", "valve", "\"old gear box\""),
        List.of("vane pump", "valve", "old gear box"), List.of("vane pump", "gear box", "oil can"))
        .get(random.nextInt(3));
    lines.replaceAll(row -> row + "\t" + names.get(random.nextInt(3)));

    assertThat(read(lines, "").columns()).as("%s", lines).hasSize(width + 1);
  }

  @Property(seed = "4", tries = 40, shrinking = ShrinkingMode.OFF)
  void theNamesThatRGivesRowsAreAColumn(@ForAll long seed) {
    RandomStream random = RandomStream.of(seed);
    String separator = List.of("\t", " ", ",", ";").get(random.nextInt(4));
    String name = List.of("g%d", "\"%d\"", "%d").get(random.nextInt(3));
    List<String> lines = rows(random, 10, 3, separator);
    IntStream.range(0, 10).forEach(row -> lines.set(row, name.formatted(row + 1) + separator + lines.get(row)));
    lines.addFirst(String.join(separator, "len", "dose", "y"));

    assertThat(read(lines, "").columnNames()).as("%s", lines).containsExactly("column1", "len", "dose", "y");
  }

  @Property(seed = "5", tries = 40, shrinking = ShrinkingMode.OFF)
  void aScaleAboveMeasurementsIsAskedAboutAndARowIsNot(@ForAll long seed) {
    RandomStream random = RandomStream.of(seed);
    int width = 3 + random.nextInt(20);
    double step = List.of(2.0, 0.5, -4.0).get(random.nextInt(3));
    List<String> lines = rows(random, 25, width, ",");
    assertThat(read(lines, "").rows()).isEqualTo(25);
    lines.addFirst(IntStream.range(0, width).mapToObj(column -> Texts.plain(900 + step * column))
        .collect(Collectors.joining(",")));

    assertThatExceptionOfType(UnreadableFile.class).isThrownBy(() -> read(lines, ""))
        .withMessageContaining("header=true");
    assertThat(read(lines, "header=true").rows()).isEqualTo(25);
  }

  @Property(seed = "6", tries = 60, shrinking = ShrinkingMode.OFF)
  void oneRoundOfAdviceLeavesOutAllShortRows(@ForAll long seed) {
    RandomStream random = RandomStream.of(seed);
    List<String> plain = rows(random, 80, 4, ",");
    List<String> saved = new ArrayList<>(plain);
    rows(random, 1 + random.nextInt(30), 3, ",").forEach(row -> saved.add(random.nextInt(saved.size()), row));
    plain.addFirst("a,b,c,d");
    saved.addFirst("a,b,c,d");

    assertThat(readAsAdvised(saved, "").hash()).isEqualTo(read(plain, "").hash());
    assertThat(read(saved, "unevenRows=fill").columns().getLast().missing()).isEqualTo(saved.size() - plain.size());
  }

  @Test
  void aBlockOfStatisticsIsToldByItsFirstLabel() {
    List<String> numbers = rows(RandomStream.of(1), 20, 2, ",");
    for (String form : List.of("%s,%s", "%2$s,%1$s")) {
      List<String> lines = Stream.of(Stream.of(form.formatted("site", "a,b")),
          IntStream.range(0, 20).mapToObj(row -> form.formatted("abc".charAt(row % 3), numbers.get(row))),
          Stream.of("Mean", "Spread", "Skew").map(label -> form.formatted(label, "1,2"))).flatMap(part -> part)
          .toList();

      assertThat(read(lines, "").reading().totalLines()).as(form).isEqualTo("22-24");
    }
  }

  @Test
  void adviceKeepsWhatWasGivenBefore() {
    List<String> lines = List.of("a,b", "1,x", "2,3", "3,no data", "4,5", "5,?!", "6,7", "7,9", "8,1");

    assertThat(readAsAdvised(lines, "missing=x").columns().getLast().missing()).isEqualTo(3);
    assertThat(readAsAdvised(List.of("a,b,c", "1,2", "3,4,5", "6,7", "8,9,1"), "skipLines=2").rows()).isEqualTo(2);
    assertThat(readAsAdvised(List.of("a,b", "1,\"x", "2,y", "3,y"), "").rows()).isEqualTo(3);
  }

  @Test
  void skippedLinesShowAndCanBeKept() {
    List<String> lines = List.of("Trees", "kind,mass", "oak,1", "# pause", "elm,2", "", "felled in spring 2024");

    assertThat(read(lines, "").reading().skippedLines()).isEqualTo("1,4,7");
    assertThat(read(lines, "keepLines=7&unevenRows=fill&skipLines=4").rows()).isEqualTo(3);
  }

  @Property(seed = "7", tries = 100, shrinking = ShrinkingMode.OFF)
  void aMarkerIsSuspectedAndALongTailIsNot(@ForAll long seed) {
    RandomStream random = RandomStream.of(seed);
    List<String> marked = rows(random, 200, 1, "");
    List<String> markers = List.of(List.of("-200"), List.of("999"), List.of("-9999", "-999"), List.of("-99", "9999.9"))
        .get(random.nextInt(4));
    markers.forEach(marker -> IntStream.range(0, 3 + random.nextInt(50)).forEach(_ -> marked.add(marker)));
    List<String> tail = IntStream.range(0, 200)
        .mapToObj(row -> row % 3 == 0 ? "0" : "" + Math.round(Math.exp(number(random) / 10))).toList();

    assertThat(read(marked, "header=false").columns().getFirst().suspectedMarkers()).map(ColumnProfile.Count::value)
        .containsExactlyElementsOf(markers);
    assertThat(read(tail, "header=false").columns().getFirst().suspectedMarkers()).isNull();
  }

  @Example
  void ratingsAndNamesAmongOtherCellsAreRows() {
    assertThat(read(List.of("id,rating,score", "1,Average,3", "2,Above Average,4", "3,Average,3", "4,Below Average,1",
        "5,Good,5"), "").rows()).isEqualTo(5);
    assertThat(read(List.of("id,name,age", "1,Ann,30", "2,Bob,41", "3,Max,23"), "").rows()).isEqualTo(3);
    assertThat(read(List.of("id,name,age", "1,Ann,30", "2,Bob,41", "3,Max,23", "Total,,94"), "").rows()).isEqualTo(3);
  }

  @Example
  void addressesAreWordsAndDaysWithNoYearAreNotTakenForYears() {
    assertThat(read(IntStream.range(100, 140).mapToObj(host -> "192.168.10." + host + "," + host % 3).toList(),
        "header=false").columns().getFirst().numbers()).isNull();
    List<String> days = IntStream.range(0, 59).mapToObj(
        day -> "%s %02d,%d".formatted(day < 31 ? "Jan" : "Feb", day % 31 + 1, day % 7)).toList();

    assertThat(catchThrowableOfType(UnreadableFile.class, () -> read(days, "header=false&separator=comma")))
        .hasMessageContaining("a day or a year");
  }

  @Test
  void withLittleMemoryTheSameTableTakesMorePasses() {
    RandomStream random = RandomStream.of(8);
    String table = IntStream.range(0, 1500).mapToObj(_ -> IntStream.range(0, 40)
        .mapToObj(column -> column % 2 == 0 ? "w" + random.nextInt(400) : "" + number(random))
        .collect(Collectors.joining(","))).collect(Collectors.joining("\n"));
    MemoryCatalog tight = new MemoryCatalog(300_000);
    Dataset dataset = tight.add(table.getBytes(UTF_8), Options.of("header=false"));
    Dataset roomy = catalog.add(table.getBytes(UTF_8), Options.of("header=false"));

    assertThat(dataset.columns()).isEqualTo(roomy.columns());
    assertThat(IntStream.range(0, 40))
        .allMatch(column -> tight.cells(dataset, column).equals(catalog.cells(roomy, column)));
  }
}
