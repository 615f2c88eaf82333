package dev.neurogrove.datasets.reading;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.neurogrove.datasets.reading.format.Advice;
import dev.neurogrove.datasets.reading.format.Line;
import dev.neurogrove.datasets.reading.format.LineSet;
import dev.neurogrove.datasets.reading.format.OpenFile;
import dev.neurogrove.datasets.reading.format.ReadOptions;
import dev.neurogrove.datasets.reading.format.SpooledFile;
import dev.neurogrove.datasets.reading.format.TableFile;
import dev.neurogrove.datasets.reading.format.UnreadableFile;
import dev.neurogrove.datasets.reading.layout.Layout;
import dev.neurogrove.datasets.reading.layout.Rows;
import dev.neurogrove.datasets.reading.profile.BlockSink;
import dev.neurogrove.datasets.reading.profile.BuiltColumn;
import dev.neurogrove.datasets.reading.profile.ColumnPlan;
import dev.neurogrove.datasets.reading.profile.LastCell;
import dev.neurogrove.datasets.reading.profile.Pass;
import dev.neurogrove.datasets.reading.profile.ReadingPlan;
import dev.neurogrove.datasets.reading.profile.Survey;
import dev.neurogrove.datasets.table.Block;
import dev.neurogrove.datasets.table.CellRule;
import dev.neurogrove.datasets.table.Limits;
import dev.neurogrove.datasets.table.Reading;
import dev.neurogrove.datasets.table.Texts;
import java.io.Closeable;
import java.io.IOException;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * Reads a file into blocks. All rows decide how each column is read. To save a pass, a large table is built by what its
 * first rows suggest while all are surveyed, and built again only if that guess proves wrong.
 */
public final class TableReader implements Closeable {

  private static final int CELLS_TO_GUESS_FROM = 30_000;
  private static final int MOST_WARNINGS = 30;
  private static final long BYTES_FOR_ANY_TABLE = 8 << 20;
  private static final long BYTES_FOR_A_COLUMN = 256 << 10;
  private static final int BYTES_FOR_A_CHARACTER = 100;

  private final OpenFile open;
  private final TableFile file;
  private final ReadOptions options;
  private Layout layout;

  /** This and {@link #read} throw an {@link UnreadableFile} if the file is faulty, ambiguous or too large. */
  public TableReader(SpooledFile spooled, ReadOptions options) throws IOException {
    this.options = options;
    open = new OpenFile(spooled, options);
    file = open.table();
    try {
      layout = Layout.find(file, options);
    } catch (IOException | RuntimeException failure) {
      open.close();
      throw failure;
    }
  }

  /** The memory for its columns with which it would most likely need one pass. Less only makes it slower. */
  public long wantedBytes() {
    return Math.min(BYTES_FOR_ANY_TABLE + BYTES_FOR_A_COLUMN * layout.width(),
        BYTES_FOR_A_CHARACTER * open.textBytes() + (long) Block.PIECE_BYTES * layout.width());
  }

  /** The memory that it needs beside that for its columns. */
  public long workingBytes() {
    return file.workingBytes() + (long) Block.PIECE_BYTES * layout.width();
  }

  /** Reads the table, holding no more than about so many bytes for its columns. */
  public Table read(BlockSink sink, long memory) throws IOException {
    Survey survey = new Survey(file, layout, options);
    Pass firstRows = new Pass(layout.width(), sink, memory).surveying(survey);
    int[] left = {Math.max(100, CELLS_TO_GUESS_FROM / layout.width())};
    Rows rows = rows(line -> firstRows.add(line) && --left[0] > 0);
    List<BuiltColumn> columns = new ArrayList<>();
    int fitting = Limits.COLUMNS;
    ReadingPlan decision;
    if (rows.stopped()) {
      List<ColumnPlan> guess = guess(survey);
      survey = new Survey(file, layout, options);
      Pass all = new Pass(layout.width(), sink, memory).surveying(survey).building(guess, 0, Limits.COLUMNS, options);
      rows = rows(all::add);
      decision = survey.decide();
      if (decision.columns().equals(guess)) {
        fitting = all.columnsThatFit();
        columns.addAll(all.finish());
      } else {
        sink.dropFrom(0);
      }
    } else {
      decision = survey.decide();
    }
    while (columns.size() < decision.columns().size()) {
      Pass next = new Pass(layout.width(), sink, memory).building(decision.columns(), columns.size(), fitting, options);
      rows(next::add);
      fitting = next.columnsThatFit();
      columns.addAll(next.finish());
    }
    if (endsInUnlabelledTotal(columns, rows)) {
      layout = layout.withTotalIn(rows.lastRowLine());
      sink.dropFrom(0);
      return read(sink, memory);
    }
    return table(decision, columns, rows);
  }

  private Rows rows(Predicate<Line> visitor) throws IOException {
    Rows rows = new Rows(file, layout, options).read(visitor);
    if (rows.count() == 0) {
      throw UnreadableFile.faulty("has no rows.");
    }
    return rows;
  }

  /** Empty if the first rows leave a doubt, which the others may settle. */
  private static List<ColumnPlan> guess(Survey firstRows) {
    try {
      return firstRows.decide().columns();
    } catch (UnreadableFile _) {
      return List.of();
    }
  }

  private boolean endsInUnlabelledTotal(List<BuiltColumn> columns, Rows rows) {
    return file.declared().isEmpty() && !options.keepTotals() && layout.totalLine() == Layout.NO_TOTAL
        && !options.keepLines().contains(rows.lastRowLine())
        && LastCell.showTotal(columns.stream().map(BuiltColumn::lastCell).toList());
  }

  private Table table(ReadingPlan decision, List<BuiltColumn> columns, Rows rows) {
    MessageDigest hash = DigestUtils.getSha256Digest();
    for (BuiltColumn column : columns) {
      hash.update((column.profile().name() + "\n" + column.profile().type() + "\n").getBytes(UTF_8));
      hash.update(column.digest());
    }
    List<String> warnings = Stream
        .of(file.warnings(), layout.warnings(), rows.warnings(), idleParameters(decision, columns),
            decision.warnings(), columns.stream().flatMap(column -> column.warnings().stream()).toList())
        .flatMap(List::stream).collect(Collectors.toList());
    if (warnings.size() > MOST_WARNINGS) {
      String more = "And " + Texts.count(warnings.size() - MOST_WARNINGS, "more warning") + ".";
      warnings.subList(MOST_WARNINGS, warnings.size()).clear();
      warnings.add(more);
    }
    return new Table(rows.count(), HexFormat.of().formatHex(hash.digest()), options.given(), reading(decision, rows),
        columns.stream().map(BuiltColumn::profile).toList(), file.problem(), warnings);
  }

  /** A parameter that did nothing must not pass for one that was heeded. */
  private List<String> idleParameters(ReadingPlan decision, List<BuiltColumn> columns) {
    List<String> idle = new ArrayList<>();
    List<String> kept = Stream.concat(rules(decision, CellRule::notMissing), columns.stream().map(BuiltColumn::cleared))
        .flatMap(List::stream).toList();
    options.notMissing().stream().filter(text -> !kept.contains(text))
        .forEach(text -> idle.add("No marker matches " + Advice.set("notMissing", text) + "."));
    if (options.sheet() != null && file.format().sheet() == null) {
      idle.add("The file is no workbook, so it has no sheet to choose.");
    }
    if (options.entry() != null && open.entry() == null) {
      idle.add("The file is no zip archive, so it has no entry to choose.");
    }
    return idle;
  }

  private Reading reading(ReadingPlan decision, Rows rows) {
    TableFile.Format format = file.format();
    String separator = switch (format.separator()) {
      case null -> null;
      case ReadOptions.WHITESPACE -> "whitespace";
      case ReadOptions.ALIGNED -> "aligned";
      case ReadOptions.NO_SEPARATOR -> "none";
      default -> format.separator().toString();
    };
    return new Reading(format.name(), open.compression(), open.entry(), format.encoding(), separator,
        ReadOptions.nameOf(format.quote(), ReadOptions.QUOTES), format.sheet(),
        layout.hasNames() && file.problem() == null, layout.rowNames() ? Boolean.TRUE : null, rows.firstRowLine(),
        ifAny(rows.skippedLines()), ifAny(rows.totalLines()),
        Objects.requireNonNull(ReadOptions.nameOf(decision.decimal(), ReadOptions.DECIMALS)),
        ReadOptions.nameOf(decision.dateOrder(), ReadOptions.DATE_ORDERS),
        rules(decision, CellRule::firstYear).min(Integer::compare).orElse(null),
        ReadOptions.nameOf(rules(decision, CellRule::clock).findFirst().orElse(null), ReadOptions.CLOCKS),
        options.missing(), decision.markers(), Stream.concat(options.notMissing().stream(),
            rules(decision, CellRule::notMissing).flatMap(List::stream)).distinct().toList());
  }

  private static <T> Stream<T> rules(ReadingPlan decision, Function<CellRule, @Nullable T> part) {
    return decision.columns().stream().flatMap(plan -> Stream.ofNullable(part.apply(plan.rule())));
  }

  private static @Nullable String ifAny(LineSet lines) {
    return lines.isEmpty() ? null : lines.toString();
  }

  @Override
  public void close() throws IOException {
    open.close();
  }
}
