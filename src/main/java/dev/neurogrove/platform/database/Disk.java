package dev.neurogrove.platform.database;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** The file system of the embedded database, of which a reserve is kept free. */
final class Disk {

  private static final long SMALLEST_DEFAULT_RESERVE = 128L << 20;
  private static final long LARGEST_DEFAULT_RESERVE = 512L << 20;
  /** Three segments of the write-ahead log. */
  private static final long BALLAST_BYTES = 48L << 20;

  private final FileStore store;
  private final Path ballast;
  private final long reserve;

  /** By default the reserve is a quarter of a small disk. */
  Disk(Path home, @Nullable Long reserve) throws IOException {
    store = Files.getFileStore(home);
    ballast = home.resolve("ballast");
    this.reserve = reserve != null
        ? reserve
        : Math.clamp(store.getTotalSpace() / 4, SMALLEST_DEFAULT_RESERVE, LARGEST_DEFAULT_RESERVE);
  }

  long reserve() {
    return reserve;
  }

  long free() {
    try {
      return store.getUsableSpace();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** PostgreSQL stops when it cannot write its log, so the log is held to a part of the reserve. */
  long logMegabytes() {
    return Math.clamp(reserve >> 22, 32, 1024);
  }

  /**
   * The reserve is no help when another program fills the disk. So a file holds some room, and gives it up when
   * nothing else is left, which keeps the server going for reads and deletes.
   */
  void releaseBallastIfFull() throws IOException {
    if (free() < BALLAST_BYTES / 2) {
      Files.deleteIfExists(ballast);
    }
  }

  void layBallastIfRoomy() throws IOException {
    if (Files.notExists(ballast) && free() > reserve + 2 * BALLAST_BYTES) {
      // Random, since a file system that compresses keeps no room for zeros.
      byte[] megabyte = new byte[1 << 20];
      new Random().nextBytes(megabyte);
      try (var file = Files.newOutputStream(ballast)) {
        for (long written = 0; written < BALLAST_BYTES; written += megabyte.length) {
          file.write(megabyte);
        }
      }
    }
  }
}
