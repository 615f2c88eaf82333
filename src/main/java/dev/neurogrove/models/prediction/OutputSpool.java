package dev.neurogrove.models.prediction;

import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.data.History;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.problems.coding.CodedRows;
import dev.neurogrove.problems.coding.Stamp;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.SequenceWriter;
import tools.jackson.dataformat.cbor.CBORMapper;

/**
 * A request's outputs, from when they are worked out until the client has read them. All but the latest block wait in
 * a temporary file, so a slow reader of a million rows holds no more memory than one of a thousand.
 */
final class OutputSpool implements Closeable {
  private static final ObjectMapper CBOR = new CBORMapper();

  private @Nullable FileChannel file;
  private @Nullable SequenceWriter writer;
  private @Nullable OutputBlock latest;
  private int rows;

  /**
   * @param outputs by output and then by row
   * @param kept as in {@link CodedRows}
   * @param history of a forecast, which turns its outputs into values
   */
  record OutputBlock(int rows, float[][] outputs, List<List<@Nullable Object>> kept, @Nullable History history,
      List<Stamp> stamps) {

    static OutputBlock of(CodedRows block, float[][] outputs) {
      History history = block.patterns().history();
      return new OutputBlock(block.patterns().rows(), outputs, block.kept(),
          history == null ? null : new History(history.bases(), history.scales(), Map.of()), block.stamps());
    }

    /** A number's output, or one near it, in the target's units. */
    double value(Head.Numeric head, float output, int row) {
      return new Patterns(rows, outputs, outputs, null, history).value(head, output, row);
    }
  }

  void add(OutputBlock block) {
    if (latest != null) {
      writer().write(latest);
    }
    latest = block;
    rows += block.rows();
  }

  int rows() {
    return rows;
  }

  /** In order, once the last has been added. */
  Stream<OutputBlock> blocks() {
    if (file == null) {
      return Stream.ofNullable(latest);
    }
    try {
      writer().flush();
      Iterator<OutputBlock> earlier =
          CBOR.readerFor(OutputBlock.class).readValues(Channels.newInputStream(file.position(0)));
      return Stream.concat(
          StreamSupport.stream(Spliterators.spliteratorUnknownSize(earlier, Spliterator.ORDERED), false),
          Stream.ofNullable(latest));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private SequenceWriter writer() {
    if (writer == null) {
      try {
        // The system deletes it also if this process is killed.
        file = FileChannel.open(Files.createTempFile("neurogrove-predictions", null), StandardOpenOption.READ,
            StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE);
      } catch (IOException failure) {
        throw new UncheckedIOException(failure);
      }
      writer = CBOR.writer().writeValues(Channels.newOutputStream(file));
    }
    return writer;
  }

  @Override
  public void close() throws IOException {
    if (file != null) {
      file.close();
    }
  }
}
