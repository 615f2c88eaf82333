package dev.neurogrove.datasets.reading;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.neurogrove.datasets.table.Block;
import dev.neurogrove.datasets.table.ColumnProfile;
import dev.neurogrove.datasets.table.Limits;
import dev.neurogrove.datasets.table.Reading;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.platform.web.ApiException;
import java.io.IOException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Reads a file into blocks. The first rows decide how each column is read; if they cannot, or a later cell proves them
 * wrong, all rows decide and the file is read again. So it is if the last row proves to be a total.
 */
public final class TableReader {

  private static final int SURVEYED_CELLS = 50_000;
  private static final int MOST_WARNINGS = 30;

  private final TableFile file;
  private final ReadOptions options;
  private final BlockSink sink;
  private Layout layout;

  private TableReader(TableFile file, ReadOptions options, BlockSink sink) throws IOException {
    this.file = file;
    this.options = options;
    this.sink = sink;
    List<Line> sample = file.sample();
    if (sample.isEmpty()) {
      throw ApiException.invalid("file", "is empty.");
    }
    layout = file.problem() != null
        ? Layout.of(file.format(), sample, sample.getFirst(), 1, true)
        : new HeaderFinder(file.format(), sample, new MissingMarkers(options.missing())).find(options.header());
  }

  /** Throws an {@link ApiException} that names the cause if the file is faulty, ambiguous or too large. */
  public static Table read(Path path, ReadOptions options, BlockSink sink) throws IOException {
    try (TableFile file = TableFile.open(path, options)) {
      return new TableReader(file, options, sink).read();
    }
  }

  private Table read() throws IOException {
    Optional<Survey.Decision> guess = decide(Math.max(100, SURVEYED_CELLS / layout.width()));
    Optional<Table> table = guess.isPresent() ? build(guess.get()) : Optional.empty();
    if (table.isPresent()) {
      return table.get();
    }
    sink.restart();
    return build(decide(Integer.MAX_VALUE).orElseThrow()).orElseThrow();
  }

  /** Empty if the first rows leave a doubt that the others may settle. */
  private Optional<Survey.Decision> decide(int rowsToSurvey) throws IOException {
    Survey survey = new Survey(layout, file.format(), options);
    int[] left = {rowsToSurvey};
    Rows rows = Rows.read(file, layout, Limits.ROWS, line -> {
      survey.add(line);
      return --left[0] > 0;
    });
    if (rows.count() == 0) {
      throw ApiException.invalid("file", "has no rows.");
    }
    try {
      return Optional.of(survey.decide()).filter(decision -> !(decision.doubtful() && rows.stopped()));
    } catch (ApiException refusal) {
      if (rows.stopped()) {
        return Optional.empty();
      }
      throw refusal;
    }
  }

  /** Empty if a cell does not fit the decision. */
  private Optional<Table> build(Survey.Decision decision) throws IOException {
    ColumnBuilder[] columns = decision.columns().toArray(ColumnBuilder[]::new);
    int blockRows = Block.rows(columns.length);
    int[] added = {0};
    Rows rows = Rows.read(file, layout, Limits.ROWS, line -> {
      boolean fits = true;
      for (int cell : decision.blankCells()) {
        fits &= line.isEmpty(cell) || Texts.clean(line.text(cell)).isEmpty();
      }
      for (ColumnBuilder column : columns) {
        fits &= column.add(line);
      }
      if (fits && ++added[0] % blockRows == 0) {
        flush(columns, added[0] / blockRows - 1);
      }
      return fits;
    });
    if (rows.stopped()) {
      return Optional.empty();
    }
    if (rows.count() % blockRows != 0) {
      flush(columns, rows.count() / blockRows);
    }
    if (file.problem() == null && layout.totalLine() == Layout.NO_TOTAL
        && LastCell.showTotal(decision.columns().stream().map(ColumnBuilder::lastCell).toList())) {
      layout = layout.withTotalIn(rows.lastRowLine());
      sink.restart();
      return Optional.of(read());
    }
    return Optional.of(finish(decision, rows));
  }

  private void flush(ColumnBuilder[] columns, int index) {
    for (int column = 0; column < columns.length; column++) {
      sink.accept(column, index, columns[column].nextBlock());
    }
  }

  private Table finish(Survey.Decision decision, Rows rows) {
    List<String> warnings = new ArrayList<>(file.warnings());
    if (options.encoding() == null && TextFile.WINDOWS.name().equals(file.format().encoding())) {
      warnings.add("The text is not Unicode and was read as Windows-1252. If its letters look wrong, set encoding.");
    }
    warnings.addAll(rows.warnings());
    warnings.addAll(decision.warnings());
    List<ColumnProfile> profiles = new ArrayList<>();
    MessageDigest hash = DigestUtils.getSha256Digest();
    for (ColumnBuilder column : decision.columns()) {
      sink.accept(profiles.size(), Block.LABELS, new Block.Words(column.labels()));
      ColumnProfile profile = column.profile(warnings);
      profiles.add(profile);
      hash.update((profile.name() + "\n" + profile.type() + "\n").getBytes(UTF_8));
      hash.update(column.digest());
    }
    if (warnings.size() > MOST_WARNINGS) {
      String more = "And " + Texts.count(warnings.size() - MOST_WARNINGS, "more warning") + ".";
      warnings.subList(MOST_WARNINGS, warnings.size()).clear();
      warnings.add(more);
    }
    return new Table(rows.count(), HexFormat.of().formatHex(hash.digest()), reading(decision), profiles, file.problem(),
        warnings);
  }

  private Reading reading(Survey.Decision decision) {
    TableFile.Format format = file.format();
    String separator = switch (format.separator()) {
      case null -> null;
      case ReadOptions.WHITESPACE -> "whitespace";
      case ReadOptions.NO_SEPARATOR -> "none";
      default -> format.separator().toString();
    };
    Boolean dayFirst = decision.dayFirst();
    return new Reading(format.name(), format.encoding(), separator, format.sheet(),
        layout.header() != null && file.problem() == null, layout.firstDataLine(),
        decision.decimalComma() ? Reading.COMMA : Reading.POINT,
        dayFirst == null ? null : dayFirst ? Reading.DAY_FIRST : Reading.MONTH_FIRST, options.missing());
  }
}
