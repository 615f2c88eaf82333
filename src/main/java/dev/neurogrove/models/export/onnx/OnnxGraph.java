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
import com.google.protobuf.UnsafeByteOperations;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntToDoubleFunction;

/** An ONNX graph under construction. A method that adds a tensor gives its name, and adds no tensor twice. */
final class OnnxGraph {

  private final GraphProto.Builder graph = GraphProto.newBuilder().setName("neurogrove");
  private final Set<String> names;
  private final Map<TensorProto, String> constants = new HashMap<>();
  private final Map<NodeProto, String> nodes = new HashMap<>();

  /** The inputs may bear the user's column names, so every other tensor must avoid those. */
  OnnxGraph(Collection<String> inputNames) {
    names = new HashSet<>(inputNames);
  }

  /** The widths are those of its axes after the rows. */
  String input(String name, DataType type, int... widths) {
    graph.addInput(perRow(name, type, widths));
    return name;
  }

  void output(String wantedName, String value, DataType type, int... widths) {
    String name = unique(wantedName);
    graph.addNode(NodeProto.newBuilder().setOpType("Identity").addInput(value).addOutput(name));
    graph.addOutput(perRow(name, type, widths));
  }

  String apply(String operator, String... operands) {
    return apply(operator, List.of(), operands);
  }

  String apply(String operator, List<AttributeProto> attributes, String... operands) {
    NodeProto.Builder node =
        NodeProto.newBuilder().setOpType(operator).addAllAttribute(attributes).addAllInput(Arrays.asList(operands));
    return nodes.computeIfAbsent(node.build(), _ -> {
      String name = unique("t" + graph.getNodeCount());
      graph.addNode(node.addOutput(name));
      return name;
    });
  }

  /** For an operator that has a second result, which is not wanted. */
  String applyForFirstOfTwo(String operator, List<AttributeProto> attributes, String operand) {
    String name = unique("t" + graph.getNodeCount());
    graph.addNode(NodeProto.newBuilder().setOpType(operator).addAllAttribute(attributes).addInput(operand)
        .addOutput(name).addOutput(unique(name)));
    return name;
  }

  String matches(String texts, String pattern) {
    return apply("RegexFullMatch", List.of(attribute("pattern", pattern)), texts);
  }

  String cast(String value, DataType type) {
    return apply("Cast", List.of(attribute("to", type.getNumber())), value);
  }

  /** Turns one value per row into a matrix with one column. */
  String column(String values) {
    return apply("Unsqueeze", values, axis(1));
  }

  String joinColumns(List<String> matrices) {
    return matrices.size() == 1
        ? matrices.getFirst()
        : apply("Concat", List.of(attribute("axis", 1)), matrices.toArray(String[]::new));
  }

  /** By way of a third axis, since OpenCV cannot gather from a matrix of one row. */
  String pickColumns(String matrix, int... columns) {
    return apply("Flatten",
        apply("Gather", List.of(attribute("axis", 1)), apply("Unsqueeze", matrix, axis(2)), indices(columns)));
  }

  /** One row that is set against every row of a matrix. Where its numbers are all equal, it holds just one. */
  String row(DataType type, double... numbers) {
    boolean same = Arrays.stream(numbers).allMatch(number -> Double.compare(number, numbers[0]) == 0);
    return numbers(type, at -> numbers[at], 1, same ? 1 : numbers.length);
  }

  /** Floats or doubles, given in the order in which they are stored. */
  String numbers(DataType type, IntToDoubleFunction numbers, int... dimensions) {
    int count = Arrays.stream(dimensions).reduce(1, Math::multiplyExact);
    ByteBuffer bytes = ByteBuffer.allocate(count * (type == DataType.DOUBLE ? Double.BYTES : Float.BYTES))
        .order(ByteOrder.LITTLE_ENDIAN);
    for (int at = 0; at < count; at++) {
      if (type == DataType.DOUBLE) {
        bytes.putDouble(numbers.applyAsDouble(at));
      } else {
        bytes.putFloat((float) numbers.applyAsDouble(at));
      }
    }
    return constant(tensor(type, dimensions).setRawData(UnsafeByteOperations.unsafeWrap(bytes.array())));
  }

  private String indices(int... values) {
    TensorProto.Builder tensor = tensor(DataType.INT64, values.length);
    Arrays.stream(values).forEach(tensor::addInt64Data);
    return constant(tensor);
  }

  /** It never shares a tensor with {@link #indices}, which OpenCV would then take for data. */
  String axis(int axis) {
    return constant(tensor(DataType.INT64, 1).addInt64Data(axis).setDocString("axis"));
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

  private String constant(TensorProto.Builder tensor) {
    return constants.computeIfAbsent(tensor.build(), _ -> {
      String name = unique("c" + graph.getInitializerCount());
      graph.addInitializer(tensor.setName(name));
      return name;
    });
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
