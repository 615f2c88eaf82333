package dev.neurogrove.datasets;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.neurogrove.datasets.reading.format.ReadOptions;
import dev.neurogrove.datasets.reading.format.UnreadableFile;
import dev.neurogrove.datasets.reading.values.Numeral;
import dev.neurogrove.datasets.table.Block;
import dev.neurogrove.datasets.table.Dataset;
import dev.neurogrove.engine.random.RandomStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import net.jqwik.api.statistics.Statistics;

/** The reader gives the right table or a clear refusal, and nothing else. */
class ReaderPropertiesTest {

  private final MemoryCatalog catalog = new MemoryCatalog();

  @Property(seed = "1", tries = 1500, shrinking = ShrinkingMode.OFF)
  void anySavedTableComesBackOrAsksForAParameter(@ForAll long seed) {
    Saved saved = new Saved(RandomStream.of(seed));
    Dataset dataset;
    boolean asked = false;
    try {
      dataset = catalog.add(saved.bytes(), ReadOptions.NONE);
    } catch (UnreadableFile refusal) {
      assertThat(refusal.parameter()).as("%s\n%s", refusal.getMessage(), saved).isIn("header",
          "decimal", "separator");
      dataset = catalog.add(saved.bytes(), Options.of("header=" + saved.header + "&decimal=" + saved.decimalMark
          + "&separator=" + saved.separator));
      asked = true;
    }
    assertThat(dataset.columns()).as("%s", saved).hasSameSizeAs(saved.columns);
    for (int column = 0; column < saved.columns.size(); column++) {
      assertThat(catalog.cells(dataset, column)).as("%s", saved).isEqualTo(saved.columns.get(column));
    }
    Statistics.label("asked").collect(asked).coverage(share -> share.check(false).percentage(percent -> percent > 95));
  }

  @Property(seed = "2", tries = 500, shrinking = ShrinkingMode.OFF)
  void aCellTooManyIsReportedWithItsLine(@ForAll long seed) {
    RandomStream random = RandomStream.of(seed);
    Saved saved = new Saved(random);
    int line = saved.lines.size() - random.nextInt(3);
    saved.lines.set(line - 1, saved.lines.get(line - 1) + saved.separator + "7");

    assertThatExceptionOfType(UnreadableFile.class).as("%s", saved)
        .isThrownBy(
            () -> catalog.add(saved.bytes(), Options.of("header=" + saved.header + "&separator=" + saved.separator)))
        .withMessageContaining("line " + line + " has");
  }

  @Property(seed = "3", tries = 2000)
  void anyTextIsReadOrRefused(
      @ForAll @StringLength(max = 60) @Chars({'1', '0', 'a', 'e', ',', ';', '.', '-', '"', ' ', '\t', '\n', '\r', '#',
          '%', '/', '(', ')', '\u00A0', '\u200B'}) String text) {
    try {
      Dataset dataset = catalog.add(text);
      assertThat(dataset.columnNames()).isNotEmpty().doesNotHaveDuplicates();
      assertThat(catalog.cells(dataset, 0)).hasSize(dataset.rows());
    } catch (UnreadableFile refusal) {
      assertThat(refusal.parameter()).isNotEmpty();
    }
  }

  @Property(seed = "4", tries = 3000)
  void numbersAreRoundedAsTheJdkRoundsThem(@ForAll long digits, @ForAll @IntRange(max = 63) int shift,
      @ForAll @IntRange(min = -5, max = 25) int scale) {
    BigDecimal number = BigDecimal.valueOf(digits >> shift, scale);

    assertThat(Numeral.of(number.toPlainString()).point()).isEqualTo(number.doubleValue());
    assertThat(Numeral.of(number.toString().replace('.', ',')).comma()).isEqualTo(number.doubleValue());
  }

  @Property(seed = "5", tries = 500)
  void storingKeepsEveryBit(@ForAll List<Integer> digits, @ForAll @IntRange(max = 31) int shift,
      @ForAll @IntRange(min = -1, max = 11) int scale) {
    double[] values = digits.stream()
        .mapToDouble(number -> number == 1 ? Double.NaN : BigDecimal.valueOf(number >> shift, scale).doubleValue())
        .toArray();

    assertThat(((Block.Numbers) Block.decode(new Block.Numbers(values).encode())).values()).isEqualTo(values);
  }

  /** A random table, saved in a random way. */
  private static final class Saved {

    private static final List<String> WORDS = List.of("oak", "red elm", "ash, white", "5\" pine", "a;b", "Ünye");

    final List<List<Object>> columns = new ArrayList<>();
    final List<String> lines = new ArrayList<>();
    final String separator;
    final char decimalMark;
    final boolean header;
    private final RandomStream random;
    private final boolean quoteAll;
    private final String lineEnd;
    private final int encoding;

    Saved(RandomStream random) {
      this.random = random;
      separator = pick(List.of(",", ";", "\t", " "));
      decimalMark = pick(List.of('.', ','));
      header = random.chance(0.7);
      quoteAll = random.chance(0.2);
      lineEnd = pick(List.of("\n", "\r\n"));
      encoding = random.nextInt(3);
      int rows = 8 + random.nextInt(30);
      int width = 2 + random.nextInt(5);
      for (int column = 0; column < width; column++) {
        boolean words = column > 0 && random.chance(0.3);
        int scale = random.nextInt(5);
        boolean gaps = column > 0 && random.chance(0.3);
        columns.add(IntStream.range(0, rows).mapToObj(row -> gaps && row > 0 && random.chance(0.15)
            ? null
            : words ? pick(WORDS) : (Object) BigDecimal.valueOf(random.nextInt(40_000) - 9_000, scale).doubleValue())
            .toList());
      }
      if (random.chance(0.3)) {
        lines.addAll(List.of("Report", ""));
      }
      if (header) {
        lines.add(join(IntStream.range(0, width).mapToObj(column -> "name " + column).toList()));
      }
      String missing = pick(List.of("", "NA", "?"));
      for (int row = 0; row < rows; row++) {
        int index = row;
        lines.add(join(columns.stream().map(column -> switch (column.get(index)) {
          case null -> missing;
          case Double number ->
            BigDecimal.valueOf(number).stripTrailingZeros().toPlainString().replace('.', decimalMark);
          case Object word -> word.toString();
        }).toList()));
      }
    }

    private <T> T pick(List<T> choices) {
      return choices.get(random.nextInt(choices.size()));
    }

    private String join(List<String> cells) {
      return cells.stream().map(cell -> quoteAll || cell.contains(separator) || cell.contains("\"")
          || (cell.isEmpty() && separator.equals(" ")) ? '"' + cell.replace("\"", "\"\"") + '"' : cell)
          .collect(Collectors.joining(separator));
    }

    byte[] bytes() {
      return ((encoding > 0 ? "\uFEFF" : "") + String.join(lineEnd, lines)).getBytes(encoding == 2 ? UTF_16LE : UTF_8);
    }

    @Override
    public String toString() {
      return String.join("\n", lines);
    }
  }
}
