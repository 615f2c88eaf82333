package dev.neurogrove.models;

import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.support.Api;
import dev.neurogrove.support.Python;
import dev.neurogrove.support.Shell;
import dev.neurogrove.support.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Runs models' exports as their users would, through src/test/resources/exports/forms.py. */
public final class Forms {

  /** ONNX from columns, and from a tensor in two runtimes; the Python package and the Python formula; C in floats. */
  public static final List<String> IN_FLOATS = List.of("columns", "tensor", "reference", "recipe", "formula", "c");

  private static final Path SCRIPT = Path.of("src/test/resources/exports/forms.py").toAbsolutePath();
  private static final JsonMapper JSON = JsonMapper.shared();

  private final Api api;
  private final Path folder;
  private final List<Map<String, Object>> jobs = new ArrayList<>();

  public Forms(Api api, Path folder) {
    this.api = api;
    this.folder = folder;
  }

  /** The model is an id or a path, and the rows are as the predictions endpoint takes them. */
  public Forms add(String model, Object rows) {
    jobs.add(Map.of("id", model.replace("/models/", ""), "rows", rows));
    return this;
  }

  /** By form, a report for each model: its rows, the labels that are not the service's, and the largest gap. */
  public JsonNode run(List<String> forms) throws IOException, InterruptedException {
    Tools.require("gcc");
    if (forms.contains("chip")) {
      Tools.require("arm-none-eabi-gcc");
      Tools.require("qemu-system-arm");
    }
    String python = Python.command(folder, "onnx", "onnxruntime", forms.contains("opencv") ? "cv2" : "");
    Files.write(folder.resolve("jobs.json"), JSON.writeValueAsBytes(jobs));
    JsonNode reports = JSON.readTree(
        Shell.run(folder,
            "%s -B '%s' %s jobs.json %s".formatted(python, SCRIPT, api.uri(""), String.join(" ", forms))));
    forms.forEach(form -> assertThat(reports.get(form)).as(form).hasSameSizeAs(jobs).isNotEmpty());
    return reports;
  }

  /** Every label is the service's, and every value is within the tolerance of it. */
  public void assertAgree(List<String> forms, double tolerance) throws IOException, InterruptedException {
    run(forms).forEachEntry((form, reports) -> assertAgree(form, reports, tolerance));
  }

  static void assertAgree(String form, JsonNode reports, double tolerance) {
    for (int model = 0; model < reports.size(); model++) {
      JsonNode report = reports.get(model);
      assertThat(report.path("labels").asInt(-1)).as("%s of model %d: %s", form, model, report).isZero();
      assertThat(report.get("gap").asDouble()).as("%s of model %d: %s", form, model, report).isLessThan(tolerance);
    }
  }
}
