package dev.neurogrove.datasets;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.neurogrove.datasets.builtin.BuiltIn;
import dev.neurogrove.datasets.reading.Table;
import dev.neurogrove.datasets.reading.TableReader;
import dev.neurogrove.datasets.reading.format.ReadOptions;
import dev.neurogrove.datasets.reading.format.SpooledFile;
import dev.neurogrove.datasets.reading.profile.BlockSink;
import dev.neurogrove.datasets.table.Block;
import dev.neurogrove.datasets.table.Catalog;
import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.datasets.table.ColumnLoader;
import dev.neurogrove.datasets.table.Dataset;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** Data sets with no database, the built-in ones included: {@code new Problems(new MemoryCatalog())}. */
public final class MemoryCatalog implements Catalog {

  private final Map<String, Dataset> datasets = new HashMap<>();
  private final Map<String, Blocks> blocks = new HashMap<>();
  private final Map<List<Object>, Column> columns = new HashMap<>();
  private final long memory;

  /** @param memory what the reader may hold for its columns */
  public MemoryCatalog(long memory) {
    this.memory = memory;
  }

  public MemoryCatalog() {
    this(Long.MAX_VALUE);
  }

  public Dataset add(String text) {
    return add(text.getBytes(UTF_8), ReadOptions.NONE);
  }

  public Dataset add(byte[] file, ReadOptions options) {
    return add("table" + datasets.size(), file, options, null);
  }

  private synchronized Dataset add(String name, byte[] content, ReadOptions options, BuiltIn builtIn) {
    try (SpooledFile file = SpooledFile.of(new ByteArrayInputStream(content));
        TableReader reader = new TableReader(file, options)) {
      blocks.put(name, new Blocks());
      Table table = reader.read(blocks.get(name), memory);
      datasets.put(name, builtIn == null
          ? table.toDataset(name, name, null, table.problem(), file)
          : table.toDataset(name, name, builtIn.description(), builtIn.problem(), file));
      return datasets.get(name);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public synchronized Optional<Dataset> find(String name) {
    return Optional.ofNullable(datasets.get(name)).or(() -> BuiltIn.ALL.stream().filter(set -> set.name().equals(name))
        .findFirst().map(set -> add(name, set.csv().get().getBytes(UTF_8), ReadOptions.NONE, set)));
  }

  @Override
  public synchronized Column column(Dataset dataset, int index) {
    return columns.computeIfAbsent(List.of(dataset.id(), index), _ -> {
      ColumnLoader loader = new ColumnLoader(dataset.columns().get(index).type(), dataset.rows());
      blocks.get(dataset.id()).of(index, Block.LABELS).forEach(loader::add);
      return loader.column();
    });
  }

  /** A column's cells: a Double, a String, or null where one is missing. */
  public List<Object> cells(Dataset dataset, int index) {
    List<Object> cells = new ArrayList<>();
    for (Block block : blocks.get(dataset.id()).of(index, 0)) {
      switch (block) {
        case Block.Words words -> words.cells().forEach(cell -> cells.add(cell.isEmpty() ? null : cell));
        case Block.Numbers numbers -> {
          for (double value : numbers.values()) {
            cells.add(Double.isNaN(value) ? null : value);
          }
        }
      }
    }
    return cells;
  }

  private static final class Blocks implements BlockSink {

    final NavigableMap<Integer, NavigableMap<Integer, ByteArrayOutputStream>> byColumn = new TreeMap<>();

    @Override
    public void append(int column, int index, byte[] bytes) {
      byColumn.computeIfAbsent(column, _ -> new TreeMap<>()).computeIfAbsent(index, _ -> new ByteArrayOutputStream())
          .writeBytes(bytes);
    }

    @Override
    public void dropFrom(int column) {
      byColumn.tailMap(column).clear();
    }

    List<Block> of(int column, int firstIndex) {
      return byColumn.get(column).tailMap(firstIndex).values().stream().map(bytes -> Block.decode(bytes.toByteArray()))
          .toList();
    }
  }
}
