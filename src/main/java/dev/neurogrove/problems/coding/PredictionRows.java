package dev.neurogrove.problems.coding;

import dev.neurogrove.datasets.reading.KnownColumnsFile;
import dev.neurogrove.datasets.reading.format.ReadOptions;
import dev.neurogrove.datasets.reading.format.SpooledFile;
import dev.neurogrove.datasets.reading.values.BadCell;
import dev.neurogrove.datasets.reading.values.MissingMarkers;
import dev.neurogrove.datasets.table.Labels;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.platform.web.ApiException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Codes the rows of one prediction request, and hands them on in order, a block at a time. Bad rows are refused by
 * row and column, possibly after earlier blocks were handed on. Both ways in return warnings for the user.
 */
public final class PredictionRows {

  private PredictionRows() {}

  /** Cells are strings, numbers, booleans or null. */
  public static List<String> fromJson(Preprocessing preprocessing, Iterator<? extends Map<String, ?>> rows,
      RowRequest request, Consumer<CodedRows> blocks) {
    if (!rows.hasNext()) {
      throw ApiException.invalid("rows", "must not be empty");
    }
    Map<String, ?> row = rows.next();
    RequestCoder coder = new RequestCoder(preprocessing, request, new Labels(List.copyOf(row.keySet())), blocks);
    coder.begin(null, false);
    int coded = coder.names().size();
    List<String> names = Stream.concat(coder.names().stream(), request.keep().stream()).toList();
    List<String> keys = keysOf(row, names, 0);
    for (int index = 0; row != null; index++, row = rows.hasNext() ? rows.next() : null) {
      if (index == request.maxRows()) {
        throw ApiException
            .tooLarge("The request has more than " + Texts.count(request.maxRows(), "row") + ", which is the limit.");
      }
      keys = row.keySet().containsAll(keys) ? keys : keysOf(row, names, index);
      for (int column = 0; column < coded; column++) {
        try {
          coder.add(column, row.get(keys.get(column)));
        } catch (BadCell bad) {
          throw ApiException.invalid("rows[" + index + "]." + names.get(column), String.valueOf(bad.getMessage()));
        }
      }
      coder.endRow(keys.subList(coded, keys.size()).stream().<@Nullable Object>map(row::get).toList());
    }
    return coder.finish();
  }

  /** The row's own spellings of the names. */
  private static List<String> keysOf(Map<String, ?> row, List<String> names, int index) {
    List<String> keys = List.copyOf(row.keySet());
    return IntStream.of(locate(names, keys, "rows[" + index + "]", " Send null for a missing value."))
        .mapToObj(keys::get).toList();
  }

  /** Takes every kind of file that an upload takes. */
  public static List<String> fromFile(Preprocessing preprocessing, InputStream content, ReadOptions options,
      RowRequest request,
      Consumer<CodedRows> blocks) throws IOException {
    Source source = preprocessing.source();
    List<String> keys = preprocessing.inputs().stream().map(Input::key).toList();
    try (SpooledFile spooled = SpooledFile.of(content);
        KnownColumnsFile file = new KnownColumnsFile(spooled, options,
            Stream.concat(keys.stream(), source.columns().stream()).distinct().toList())) {
      List<String> offered = namesOf(file.names(), file, preprocessing, request);
      RequestCoder coder =
          new RequestCoder(preprocessing, request.beside(file.workingBytes()), new Labels(offered), blocks);
      List<String> names = coder.names();
      int[] cells = locate(names, offered, "file", " Its columns are " + Texts.quote(offered) + ".");
      int[] kept = locate(request.keep(), offered, "file", " Its columns are " + Texts.quote(offered) + ".");
      coder.begin(file.decimal(IntStream.range(0, cells.length).filter(column -> coder.isNumber(names.get(column)))
          .map(column -> cells[column]).toArray()), file.pointIsUsual());
      Labels categories = new Labels(Stream.concat(preprocessing.inputs().stream().map(Input::categories),
          preprocessing.targets().stream()
              .map(target -> target instanceof Target.Classes classes ? classes.labels() : List.<String>of()))
          .flatMap(List::stream).toList());
      List<String> warnings = new ArrayList<>(
          file.read(request.maxRows(), categories, new MissingMarkers(source.missing()), (row, line) -> {
            for (int column = 0; column < cells.length; column++) {
              try {
                coder.add(column, row, cells[column]);
              } catch (BadCell bad) {
                throw ApiException.invalid("file", "line " + line + ", column " + (cells[column] + 1) + " ("
                    + Texts.quote(names.get(column)) + "): " + bad.getMessage());
              }
            }
            coder.endRow(
                kept.length == 0 ? List.of() : IntStream.of(kept).<@Nullable Object>mapToObj(row::text).toList());
          }));
      warnings.addAll(coder.finish());
      return warnings;
    }
  }

  /**
   * A file with no header has all of the training file's columns, all but the targets, the inputs, or those in use. Each
   * form is in that file's order, so two of one width never disagree.
   */
  private static List<String> namesOf(@Nullable List<String> header, KnownColumnsFile file,
      Preprocessing preprocessing, RowRequest request) {
    if (header != null) {
      return header;
    }
    List<String> all = preprocessing.source().columns();
    List<String> targets = preprocessing.targets().stream().map(Target::column).toList();
    List<String> used = preprocessing.inputs().stream().map(Input::column).distinct().toList();
    List<String> inputs = all.stream().filter(used::contains).toList();
    List<String> read = preprocessing.inputs().stream().filter(input -> request.inputs().contains(input.key()))
        .map(Input::column).toList();
    List<String> inUse = all.stream().filter(read::contains).toList();
    List<List<String>> forms = preprocessing.series() != null
        ? List.of(all, inputs, inUse)
        : List.of(all, all.stream().filter(name -> !targets.contains(name)).toList(), inputs, inUse);
    return IntStream.of(file.width(), file.filledWidth()).boxed()
        .flatMap(width -> forms.stream().filter(form -> form.size() == width)).findFirst()
        .orElseThrow(() -> ApiException.invalid("file", "has no header, and its " + Texts.count(file.width(), "column")
            + " match neither the training file's " + all.size() + " nor the model's inputs. Add a header that names "
            + Texts.quote(inputs) + "."));
  }

  private static int[] locate(List<String> names, List<String> offered, String field, String advice) {
    Labels known = new Labels(offered);
    // A column that is another input under its exact name does not also stand in for one in other letter case.
    int[] places = names.stream().mapToInt(name -> {
      int place = known.indexOf(name);
      return place >= 0 && !offered.get(place).equals(name) && names.contains(offered.get(place)) ? -1 : place;
    }).toArray();
    List<String> absent = IntStream.range(0, places.length).filter(i -> places[i] < 0).mapToObj(names::get).toList();
    if (!absent.isEmpty()) {
      throw ApiException.invalid(field, "has no column " + Texts.quote(absent) + "." + advice);
    }
    return places;
  }
}
