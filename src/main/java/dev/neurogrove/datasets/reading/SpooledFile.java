package dev.neurogrove.datasets.reading;

import dev.neurogrove.datasets.table.Limits;
import dev.neurogrove.platform.web.ApiException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.apache.commons.codec.digest.DigestUtils;

/** A request's file on disk, where it can be read more than once. Closing deletes it. */
public record SpooledFile(Path path, long bytes, String sha256) implements Closeable {

  public static SpooledFile of(InputStream content) throws IOException {
    Path path = Files.createTempFile("neurogrove-", ".upload");
    try (OutputStream out = Files.newOutputStream(path)) {
      byte[] buffer = new byte[1 << 18];
      MessageDigest digest = DigestUtils.getSha256Digest();
      long bytes = 0;
      for (int count; (count = content.readNBytes(buffer, 0, buffer.length)) > 0;) {
        bytes += count;
        refuseTooLarge(bytes);
        digest.update(buffer, 0, count);
        out.write(buffer, 0, count);
      }
      return new SpooledFile(path, bytes, HexFormat.of().formatHex(digest.digest()));
    } catch (IOException | RuntimeException failure) {
      Files.delete(path);
      throw failure;
    }
  }

  public static void refuseTooLarge(long bytes) {
    if (bytes > Limits.BYTES) {
      throw ApiException.tooLarge("The file is larger than " + Limits.MEGABYTES + " MB, which is the limit.");
    }
  }

  @Override
  public void close() throws IOException {
    Files.delete(path);
  }
}
