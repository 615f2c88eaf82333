package dev.neurogrove.datasets.reading.format;

import dev.neurogrove.datasets.table.Limits;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.apache.commons.codec.digest.DigestUtils;

/** A request's file on disk, where it can be read more than once. Closing deletes it. */
public record SpooledFile(TemporaryFile file, TemporaryFile.Slice content, String sha256) implements Closeable {

  public static SpooledFile of(InputStream sent) throws IOException {
    TemporaryFile file = new TemporaryFile();
    try {
      MessageDigest digest = DigestUtils.getSha256Digest();
      TemporaryFile.Slice content = file.append(new DigestInputStream(sent, digest));
      refuseTooLarge(content.length());
      return new SpooledFile(file, content, HexFormat.of().formatHex(digest.digest()));
    } catch (IOException | RuntimeException failure) {
      file.close();
      throw failure;
    }
  }

  public static void refuseTooLarge(long bytes) {
    if (bytes > Limits.BYTES) {
      throw UnreadableFile.tooLarge("The file is larger than " + Limits.MEGABYTES + " MB, which is the limit.");
    }
  }

  public long bytes() {
    return content.length();
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
