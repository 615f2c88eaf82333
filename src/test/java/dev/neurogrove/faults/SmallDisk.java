package dev.neurogrove.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.support.Tools;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file system in memory, so that a test can fill a disk that is its own. Mounting it takes root, on Linux. */
record SmallDisk(Path root) implements AutoCloseable {

  static SmallDisk mount(Path folder, int megabytes) throws IOException {
    Files.createDirectories(folder);
    if (!succeeds("mount", "-t", "tmpfs", "-o", "size=" + megabytes + "m", "tmpfs", folder.toString())) {
      throw Tools.lacking("this user may not mount a small disk to fill");
    }
    SmallDisk disk = new SmallDisk(folder);
    assertThat(Files.getFileStore(folder).getTotalSpace()).isEqualTo((long) megabytes << 20);
    return disk;
  }

  /** As another program would, to the last byte. */
  void fill() {
    try (OutputStream filler = Files.newOutputStream(root.resolve("filler"))) {
      for (byte[] zeros = new byte[1 << 20];;) {
        filler.write(zeros);
      }
    } catch (IOException full) {
      assertThat(full).hasMessageContaining("No space left");
    }
  }

  void free() throws IOException {
    Files.delete(root.resolve("filler"));
  }

  private static boolean succeeds(String... command) {
    try {
      return new ProcessBuilder(command).start().onExit().join().exitValue() == 0;
    } catch (IOException _) {
      return false;
    }
  }

  @Override
  public void close() {
    assertThat(succeeds("umount", "--lazy", root.toString())).isTrue();
  }
}
