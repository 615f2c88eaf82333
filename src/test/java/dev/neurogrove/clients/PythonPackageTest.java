package dev.neurogrove.clients;

import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.support.Python;
import dev.neurogrove.support.ServiceTest;
import dev.neurogrove.support.Shell;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PythonPackageTest extends ServiceTest {
  @Test
  void passesItsOwnTestsAgainstThisService(@TempDir Path folder) throws Exception {
    String python = Python.command(folder, "pytest", "sklearn", "matplotlib", "gymnasium", "hatchling");
    assertThat(
        Shell.run(folder, "NEUROGROVE_URL=http://127.0.0.1:%d %s -m pytest -q -p no:cacheprovider --tb=short '%s'"
            .formatted(port, python, Python.PACKAGE)))
        .contains(" passed");
  }
}
