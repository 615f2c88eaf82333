package dev.neurogrove.datasets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.neurogrove.datasets.reading.format.ReadOptions;
import dev.neurogrove.datasets.reading.format.UnreadableFile;
import dev.neurogrove.datasets.table.ColumnProfile;
import dev.neurogrove.datasets.table.Dataset;
import dev.neurogrove.engine.random.RandomStream;
import dev.neurogrove.support.Python;
import dev.neurogrove.support.Shell;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The same table gives the same values in each format, and a damaged file a refusal. */
class EachFormatTest {

  private static final String TO_PARQUET = """
      import json, pathlib, sys
      import pyarrow as pa, pyarrow.parquet as pq
      for index, path in enumerate(sorted(pathlib.Path(sys.argv[1]).glob("*.json"))):
          table = pa.Table.from_pylist(json.loads(path.read_bytes()))
          codec = ["snappy", "zstd", "gzip", "none"][index % 4]
          pq.write_table(table, path.with_suffix(".parquet"), compression=codec, row_group_size=25)
      """;

  private final MemoryCatalog catalog = new MemoryCatalog();

  private static Map<String, byte[]> forms(MadeTable table) {
    byte[] csv = table.text(",", "\"", false);
    String list = "[" + String.join(",\n", table.jsonRecords()) + "]";
    return new TreeMap<>(Map.of("csv", csv, "tsv in single quotes", table.text("\t", "'", true),
        "blanks", table.text(" ", "\"", true), "gzip", Workbooks.gzip(csv),
        "zip", Workbooks.zip(Map.of("README.txt", "Read me", "data/t.csv", new String(csv, UTF_8))),
        "json", list.getBytes(UTF_8), "wrapped json", ("{\"n\": [1], \"data\": " + list + "}").getBytes(UTF_8),
        "json lines", String.join("\n", table.jsonRecords()).getBytes(UTF_8), "arff", table.arff(), "xlsx",
        table.xlsx()));
  }

  private String assertRight(MadeTable table, String form, byte[] file) {
    Dataset dataset = catalog.add(file, ReadOptions.NONE);
    String shown = form + " of\n" + new String(table.text(",", "\"", false), UTF_8);
    assertThat(dataset.columnNames()).as(shown).isEqualTo(table.names());
    for (int column = 0; column < table.columns().size(); column++) {
      assertThat(catalog.cells(dataset, column)).as(shown)
          .isEqualTo(table.columns().get(column).values().stream().map(MadeTable.Value::right).toList());
    }
    return dataset.hash();
  }

  @Property(seed = "1", tries = 40, shrinking = ShrinkingMode.OFF)
  void eachKindOfColumnComesBackFromEachFormat(@ForAll long seed) {
    MadeTable table = MadeTable.of(RandomStream.of(seed));

    assertThat(
        forms(table).entrySet().stream().map(form -> assertRight(table, form.getKey(), form.getValue())).distinct())
        .hasSize(1);
  }

  @Test
  void andFromParquetAsAnotherLibraryWritesIt(@TempDir Path folder) throws Exception {
    List<MadeTable> tables = IntStream.range(0, 16).mapToObj(seed -> MadeTable.of(RandomStream.of(seed))).toList();
    for (int index = 0; index < tables.size(); index++) {
      Files.writeString(folder.resolve(index + ".json"), "[" + String.join(",", tables.get(index).jsonRecords()) + "]");
    }
    Files.writeString(folder.resolve("convert.py"), TO_PARQUET);
    Shell.run(folder, Python.command(folder, "pyarrow") + " convert.py .");

    for (int index = 0; index < tables.size(); index++) {
      assertRight(tables.get(index), "parquet", Files.readAllBytes(folder.resolve(index + ".parquet")));
    }
  }

  @Test
  void parquetKeepsItsTypes() {
    Dataset dataset = catalog.add(Cases.file("types.parquet"), ReadOptions.NONE);

    assertThat(IntStream.range(0, dataset.columns().size()).mapToObj(column -> dataset.columnNames().get(column) + "="
        + catalog.cells(dataset, column))).containsExactly("float=[0.1, 1.125, null]", "unsigned=[4.0E9, 1.0, null]",
            "decimal=[1.234, -20.5, null]", "day=[86400.0, 0.0, null]", "moment=[3600.5, 0.0, null]",
            "zoned=[3600.5, 0.0, null]", "time=[3723.0, 0.0, null]", "flag=[true, false, null]",
            "kind=[oak, elm, oak]");
    assertThat(dataset.warnings()).singleElement().asString().contains("'tags'");
  }

  @Property(seed = "2", tries = 30, shrinking = ShrinkingMode.OFF)
  void aDamagedFileIsReadOrRefused(@ForAll long seed) {
    RandomStream random = RandomStream.of(seed);
    List<byte[]> files = new ArrayList<>(forms(MadeTable.of(random)).values());
    files.add(Cases.file("types.parquet"));
    for (byte[] whole : files) {
      byte[] file = Arrays.copyOf(whole, random.chance(0.3) ? random.nextInt(whole.length) + 1 : whole.length);
      IntStream.range(0, 3).forEach(_ -> file[random.nextInt(file.length)] = (byte) random.nextInt(128));
      try {
        assertThat(catalog.add(file, ReadOptions.NONE).rows()).isPositive();
      } catch (UnreadableFile refusal) {
        assertThat(refusal.getMessage()).endsWith(".");
      }
    }
  }

  @Test
  void arffBringsItsNamesAndTypes() {
    Dataset dataset = catalog.add("""
        @relation r
        @attribute "leaf size" real
        @attribute grade {1, 2, NA, na}
        @attribute seen date "dd/MM/yyyy"
        @data
        1.234, NA, 01/02/2024 % a remark
        ?, 2, 02/02/2024
        {1 na, 2 03/02/2024}
        {0 5, 2 ?}
        """);

    assertThat(dataset.columnNames()).containsExactly("leaf size", "grade", "seen");
    assertThat(catalog.cells(dataset, 0)).containsExactly(1.234, null, 0.0, 5.0);
    assertThat(catalog.cells(dataset, 1)).containsExactly("NA", "2", "na", "1");
    assertThat(dataset.columns().get(1).distinct()).isEqualTo(4);
    assertThat(dataset.columns().get(2).dates()).isEqualTo(new ColumnProfile.Dates("2024-02-01", "2024-02-03"));
  }

  @Test
  void jsonNamesInnerValuesByTheirPath() {
    Dataset dataset =
        catalog.add("{\"size\": {\"w\": 1.234}, \"at\": [1, 2]}\n{\"late\": true, \"size\": {\"w\": NaN}}");

    assertThat(dataset.columnNames()).containsExactly("size.w", "at.0", "at.1", "late");
    assertThat(catalog.cells(dataset, 0)).containsExactly(1.234, null);
    assertThatExceptionOfType(UnreadableFile.class).isThrownBy(() -> catalog.add("{\"a\": {\"0\": 1, \"1\": 2}}"))
        .withMessageContaining("orient='records'");
  }

  @Test
  void anArchiveOfSeveralTablesNeedsAChoice() {
    byte[] zip = Workbooks.zip(Map.of("test.csv", "a,b\n1,2\n", "train set.csv", "a,b\n1,2\n3,4\n"));

    assertThatExceptionOfType(UnreadableFile.class).isThrownBy(() -> catalog.add(zip, ReadOptions.NONE))
        .withMessageContaining("entry=test.csv");
    assertThat(catalog.add(zip, Options.of("entry=train set.csv")).rows()).isEqualTo(2);
  }
}
