package dev.neurogrove.models.export.onnx;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.AttributeProto.AttributeType;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import ai.onnx.proto.OnnxMl.TensorShapeProto;
import ai.onnx.proto.OnnxMl.ValueInfoProto;
import com.google.protobuf.ByteString;
import dev.neurogrove.engine.kernel.Formula;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** An ONNX graph under construction. Every method that adds a value returns its name. */
final class Graph implements Formula {

  private final GraphProto.Builder graph = GraphProto.newBuilder().setName("neurogrove");
  private final Set<String> names;
  private final Map<TensorProto, String> constants = new HashMap<>();

  /** The inputs bear the user's column names, so every other value must avoid those. */
  Graph(Collection<String> inputNames) {
    names = new HashSet<>(inputNames);
  }

  /** One value per row. */
  String input(String name, DataType type) {
    graph.addInput(perRow(name, type));
    return name;
  }

  void output(String wantedName, String value, DataType type, int... widths) {
    String name = unique(wantedName);
    graph.addNode(NodeProto.newBuilder().setOpType("Identity").addInput(value).addOutput(name));
    graph.addOutput(perRow(name, type, widths));
  }

  @Override
  public String apply(String operator, String... operands) {
    return apply(operator, List.of(), operands);
  }

  String apply(String operator, List<AttributeProto> attributes, String... operands) {
    String result = unique(operator + "_" + graph.getNodeCount());
    graph.addNode(NodeProto.newBuilder().setOpType(operator).addAllAttribute(attributes)
        .addAllInput(Arrays.asList(operands)).addOutput(result));
    return result;
  }

  String cast(String value, DataType type) {
    return apply("Cast", List.of(attribute("to", type.getNumber())), value);
  }

  /** Turns one value per row into a matrix with one column. */
  String column(String values) {
    return apply("Unsqueeze", values, indices(1));
  }

  String joinColumns(List<String> matrices) {
    return matrices.size() == 1
        ? matrices.getFirst()
        : apply("Concat", List.of(attribute("axis", 1)), matrices.toArray(String[]::new));
  }

  String pickColumns(String matrix, int... columns) {
    return apply("Gather", List.of(attribute("axis", 1)), matrix, indices(columns));
  }

  /** Removes a matrix's or a cube's last axis with an operator such as ReduceSum. */
  String reduce(String operator, String value) {
    return apply(operator, List.of(attribute("keepdims", 0)), value, indices(-1));
  }

  @Override
  public String constant(float value) {
    return floats(new float[]{value});
  }

  String constant(double value) {
    return constant(tensor(DataType.DOUBLE).addDoubleData(value));
  }

  private String constant(TensorProto.Builder tensor) {
    return constants.computeIfAbsent(tensor.build(), _ -> {
      String name = unique("constant_" + graph.getInitializerCount());
      graph.addInitializer(tensor.setName(name));
      return name;
    });
  }

  String floats(float[] values, int... dimensions) {
    TensorProto.Builder tensor = tensor(DataType.FLOAT, dimensions);
    for (float value : values) {
      tensor.addFloatData(value);
    }
    return constant(tensor);
  }

  String indices(int... values) {
    TensorProto.Builder tensor = tensor(DataType.INT64, values.length);
    Arrays.stream(values).forEach(tensor::addInt64Data);
    return constant(tensor);
  }

  String strings(List<String> values) {
    return constant(tensor(DataType.STRING, values.size())
        .addAllStringData(values.stream().map(ByteString::copyFromUtf8).toList()));
  }

  static AttributeProto attribute(String name, int value) {
    return AttributeProto.newBuilder().setName(name).setType(AttributeType.INT).setI(value).build();
  }

  static AttributeProto attribute(String name, String value) {
    return AttributeProto.newBuilder().setName(name).setType(AttributeType.STRING).setS(ByteString.copyFromUtf8(value))
        .build();
  }

  GraphProto build() {
    return graph.build();
  }

  private String unique(String wanted) {
    return names.add(wanted) ? wanted : unique(wanted + "_");
  }

  private static TensorProto.Builder tensor(DataType type, int... dimensions) {
    TensorProto.Builder tensor = TensorProto.newBuilder().setDataType(type.getNumber());
    Arrays.stream(dimensions).forEach(tensor::addDims);
    return tensor;
  }

  private static ValueInfoProto perRow(String name, DataType type, int... widths) {
    TensorShapeProto.Builder shape = TensorShapeProto.newBuilder();
    shape.addDimBuilder().setDimParam("rows");
    Arrays.stream(widths).forEach(width -> shape.addDimBuilder().setDimValue(width));
    ValueInfoProto.Builder info = ValueInfoProto.newBuilder().setName(name);
    info.getTypeBuilder().getTensorTypeBuilder().setElemType(type.getNumber()).setShape(shape);
    return info.build();
  }
}
