package dev.neurogrove.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.support.KeyedServiceTest;
import dev.neurogrove.support.Python;
import dev.neurogrove.support.Shell;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class NotebookTest extends KeyedServiceTest {

  @Test
  void runsFromTopToBottomWithAKey(@TempDir Path folder) throws Exception {
    String python = Python.command(folder, "matplotlib", "onnxruntime", "nbclient", "ipykernel");
    Path notebook = Files.copy(Path.of("examples", "study.ipynb"), folder.resolve("study.ipynb"));

    Shell.run(folder,
        "NEUROGROVE_URL=http://127.0.0.1:%d NEUROGROVE_KEY=%s %s -m jupyter execute --inplace study.ipynb"
            .formatted(port, WRITE, python));

    JsonNode executed = JsonMapper.shared().readTree(notebook);
    assertThat(executed.findValues("image/png")).as("plots").isNotEmpty();
    assertThat(executed.findValues("outputs").toString())
        .contains("100%", "image/svg+xml", "adjustedPValue", "ONNX Runtime agrees")
        .doesNotContain(WRITE);
  }
}
