package dev.neurogrove.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OtherMachinesIT {

  @TempDir
  Path folder;

  @Test
  void aWorkerRefusesToStartWithoutFusedMultiplyAdd() throws Exception {
    try (
        Node node = new Node("no-fma", Map.of("JAVA_TOOL_OPTIONS", "-XX:-UseFMA"), "--neurogrove.data-dir=" + folder)) {
      assertThat(node.exitCode()).isEqualTo(1);
      assertThat(node.log()).contains("fused multiply-add", "-cpu host").doesNotContain("\tat ");
    }
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void rootWithoutUserNamespacesIsToldWhy() throws Exception {
    assumeTrue("root".equals(System.getProperty("user.name")), "only root is refused");
    try (Node node = new Node("root", Map.of("PATH", folder.toString(), "JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1"),
        "--neurogrove.data-dir=" + folder, "--neurogrove.worker.threads=0")) {
      assertThat(node.exitCode()).isEqualTo(1);
      assertThat(node.log()).contains("cannot run as root", "as another user");
    }
  }

  @Test
  void theJarHasAServerForEachSupportedSystem() throws Exception {
    try (ZipFile jar = new ZipFile("target/neurogrove.jar")) {
      assertThat(
          String.join(" ", jar.stream().map(ZipEntry::getName).filter(name -> name.contains("binaries")).toList()))
          .contains("linux-amd64", "linux-arm64v8", "darwin-amd64", "windows-amd64");
    }
  }
}
