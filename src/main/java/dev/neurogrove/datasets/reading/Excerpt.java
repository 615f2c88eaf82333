package dev.neurogrove.datasets.reading;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** What a file shows of its encoding. The detector takes as long over plain digits as parsing them does. */
final class Excerpt {

  static final int PIECE_BYTES = 1 << 12;
  private static final int MOST_BYTES = 1 << 17;

  private Excerpt() {}

  /** The file's first piece, and those after it that are not plain ASCII. */
  static InputStream of(Path path) throws IOException {
    ByteArrayOutputStream excerpt = new ByteArrayOutputStream();
    try (InputStream file = new BufferedInputStream(Files.newInputStream(path), MOST_BYTES)) {
      byte[] piece = new byte[PIECE_BYTES];
      for (int size; excerpt.size() < MOST_BYTES && (size = file.readNBytes(piece, 0, PIECE_BYTES)) > 0;) {
        if (excerpt.size() == 0 || !isAscii(piece, size)) {
          excerpt.write(piece, 0, size);
        }
      }
    }
    return new ByteArrayInputStream(excerpt.toByteArray());
  }

  private static boolean isAscii(byte[] piece, int size) {
    int signs = 0;
    for (int i = 0; i < size; i++) {
      signs |= piece[i];
    }
    return signs >= 0;
  }
}
