package dev.neurogrove.datasets.reading.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.neurogrove.datasets.reading.format.TemporaryFile.Slice;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;
import org.apache.commons.io.IOUtils;

/** A workbook's table of texts. It can be most of the file, so it lies on disk, and not on the heap. */
final class SharedStrings implements Closeable {

  private static final ValueLayout.OfInt END = ValueLayout.JAVA_INT.withOrder(ByteOrder.BIG_ENDIAN);

  private final Arena arena = Arena.ofShared();
  private final TemporaryFile textFile = new TemporaryFile();
  private final TemporaryFile endFile = new TemporaryFile();
  private MemorySegment texts = MemorySegment.NULL;
  private MemorySegment ends = MemorySegment.NULL;

  SharedStrings() throws IOException {}

  void load(Slice part) throws IOException {
    DataOutputStream textOut = new DataOutputStream(new BufferedOutputStream(textFile.appender(), 1 << 16));
    DataOutputStream endOut = new DataOutputStream(new BufferedOutputStream(endFile.appender(), 1 << 16));
    try (Xml xml = new Xml(part)) {
      while (xml.next()) {
        if (xml.is("si")) {
          textOut.write(xml.richText().getBytes(UTF_8));
          endOut.writeInt(textOut.size());
        }
      }
    }
    textOut.flush();
    endOut.flush();
    texts = textFile.map(arena);
    ends = endFile.map(arena);
  }

  String get(int index) {
    if (index < 0 || index >= ends.byteSize() / Integer.BYTES) {
      throw Xml.damaged();
    }
    int start = index == 0 ? 0 : ends.getAtIndex(END, index - 1L);
    return new String(texts.asSlice(start, ends.getAtIndex(END, index) - start).toArray(ValueLayout.JAVA_BYTE), UTF_8);
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(arena::close, textFile, endFile);
  }
}
