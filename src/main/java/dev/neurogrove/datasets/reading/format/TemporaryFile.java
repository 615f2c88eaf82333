package dev.neurogrove.datasets.reading.format;

import dev.neurogrove.datasets.table.Limits;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;

/** A file that the system deletes when it is closed or its process ends, even by kill -9. */
public final class TemporaryFile implements Closeable {

  private static final int BUFFER_BYTES = 1 << 16;

  private final FileChannel channel;

  /** A stretch of the file, which any number of streams can read at once. */
  public record Slice(FileChannel channel, long start, long length) {

    public InputStream open() {
      return new BufferedInputStream(new SliceStream(this), (int) Math.clamp(length, 1, BUFFER_BYTES));
    }

    public Slice part(long offset, long most) {
      return new Slice(channel, start + offset, Math.clamp(length - offset, 0, most));
    }

    public byte[] first(int most) throws IOException {
      byte[] bytes = new byte[(int) Math.min(length, most)];
      try (InputStream content = open()) {
        content.readNBytes(bytes, 0, bytes.length);
      }
      return bytes;
    }
  }

  public TemporaryFile() throws IOException {
    // On Linux and macOS, this takes the file's name away at once.
    channel = FileChannel.open(Files.createTempFile("neurogrove-", ".upload"), StandardOpenOption.READ,
        StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE);
  }

  /** Adds the content to the file's end. It stops once the file is past the limit on uploads, so check its size. */
  Slice append(InputStream content) throws IOException {
    long start = size();
    byte[] buffer = new byte[BUFFER_BYTES];
    OutputStream out = appender();
    long end = start;
    for (int count; end <= Limits.BYTES && (count = content.readNBytes(buffer, 0, buffer.length)) > 0; end += count) {
      out.write(buffer, 0, count);
    }
    return new Slice(channel, start, end - start);
  }

  /** Closing it would close the file. */
  OutputStream appender() {
    return Channels.newOutputStream(channel);
  }

  long size() throws IOException {
    return channel.size();
  }

  MemorySegment map(Arena arena) throws IOException {
    return channel.map(FileChannel.MapMode.READ_ONLY, 0, size(), arena);
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }

  private static final class SliceStream extends InputStream {

    private final Slice slice;
    private long done;

    SliceStream(Slice slice) {
      this.slice = slice;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      int most = (int) Math.min(Math.min(length, BUFFER_BYTES), slice.length - done);
      int count =
          done == slice.length ? -1 : slice.channel.read(ByteBuffer.wrap(buffer, offset, most), slice.start + done);
      done += Math.max(0, count);
      return count;
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    /** The JDK's gzip stream asks this to see whether a further member follows. */
    @Override
    public int available() {
      return (int) (slice.length - done);
    }
  }
}
