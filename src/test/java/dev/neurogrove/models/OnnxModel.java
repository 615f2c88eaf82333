package dev.neurogrove.models;

import ai.onnxruntime.NodeInfo;
import ai.onnxruntime.OnnxJavaType;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OnnxValue;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import ai.onnxruntime.TensorInfo;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Runs an export in ONNX Runtime as a user would, knowing nothing but the file. */
final class OnnxModel {

  private static final JsonMapper JSON = JsonMapper.shared();

  private OnnxModel() {}

  /** Value and scores by row and then by target. */
  static JsonNode predict(byte[] onnx, List<Map<String, Object>> rows) throws OrtException {
    OrtEnvironment runtime = OrtEnvironment.getEnvironment();
    Map<String, OnnxTensor> feed = new HashMap<>();
    try (var options = new OrtSession.SessionOptions()) {
      options.setIntraOpNumThreads(1);
      try (OrtSession session = runtime.createSession(onnx, options)) {
        for (NodeInfo input : session.getInputInfo().values()) {
          var cells = rows.stream().map(row -> row.get(input.getName()));
          feed.put(input.getName(), OnnxTensor.createTensor(runtime,
              ((TensorInfo) input.getInfo()).type == OnnxJavaType.STRING
                  ? cells.map(cell -> cell == null ? "" : cell.toString()).toArray(String[]::new)
                  : cells.mapToDouble(cell -> cell == null ? Double.NaN : ((Number) cell).doubleValue()).toArray()));
        }
        try (OrtSession.Result result = session.run(feed)) {
          JsonNode preprocessing = JSON.readTree(session.getMetadata().getCustomMetadata().get("preprocessing"));
          return byRow(result, preprocessing.get("targets"), rows.size());
        }
      }
    } finally {
      OnnxValue.close(feed);
    }
  }

  private static JsonNode byRow(OrtSession.Result result, JsonNode targets, int rows) throws OrtException {
    ArrayNode byRow = JSON.createArrayNode();
    for (int row = 0; row < rows; row++) {
      byRow.addObject();
    }
    for (JsonNode target : targets) {
      String column = target.get("column").asString();
      JsonNode values = JSON.valueToTree(result.get(column + ".value").orElseThrow().getValue());
      float[][] scores =
          target.has("labels") ? (float[][]) result.get(column + ".scores").orElseThrow().getValue() : null;
      for (int row = 0; row < rows; row++) {
        ObjectNode own = ((ObjectNode) byRow.get(row)).putObject(column).set("value", values.get(row));
        for (int label = 0; label < target.path("labels").size(); label++) {
          own.withObjectProperty("scores").put(target.get("labels").get(label).asString(), scores[row][label]);
        }
      }
    }
    return byRow;
  }
}
