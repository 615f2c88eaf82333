package dev.neurogrove.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.support.KeyedServiceTest;
import dev.neurogrove.support.Shell;
import dev.neurogrove.support.Tools;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class NotebookTest extends KeyedServiceTest {

  @Test
  void runsFromTopToBottomWithAKey(@TempDir Path folder) throws Exception {
    String absent = Shell.run(folder, Tools.require("python3") + """
         -c 'from importlib.util import find_spec
        needed = "requests pandas matplotlib tqdm onnxruntime nbclient ipykernel".split()
        print(*(name for name in needed if not find_spec(name)))'""").strip();
    if (!absent.isEmpty()) {
      throw Tools.lacking("python3 lacks " + absent);
    }
    Path notebook = Files.copy(Path.of("examples", "study.ipynb"), folder.resolve("study.ipynb"));

    Shell.run(folder,
        "NEUROGROVE_URL=http://127.0.0.1:%d NEUROGROVE_KEY=%s python3 -m jupyter execute --inplace study.ipynb"
            .formatted(port, WRITE));

    JsonNode executed = JsonMapper.shared().readTree(notebook);
    assertThat(executed.findValues("image/png")).as("plots").isNotEmpty();
    assertThat(executed.findValues("outputs").toString()).contains("100%", "adjustedPValue", "ONNX Runtime agrees")
        .doesNotContain(WRITE);
  }
}
