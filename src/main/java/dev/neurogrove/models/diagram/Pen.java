package dev.neurogrove.models.diagram;

import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.network.ForwardPass;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.Wiring;
import dev.neurogrove.models.diagram.Sketch.Link;
import dev.neurogrove.models.diagram.Sketch.Node;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.IntStream;

/** How neurons and weights look in either layout. */
final class Pen {

  static final int FONT = 12;
  static final int SMALL_FONT = 10;
  private static final int CURVE_POINTS = 33;

  final Svg svg = new Svg();
  final Theme theme;
  /** Weights this large are drawn at full size. It is not the largest, which training often drives far out. */
  final double fullWeight;
  private final Network network;
  private final Map<NodeFunction, String> curves = new EnumMap<>(NodeFunction.class);

  Pen(Sketch sketch, Theme theme) {
    this.theme = theme;
    network = sketch.network;
    double large = sketch.links.isEmpty() ? 0 : Math.abs(sketch.links.get(sketch.links.size() * 95 / 100).weight());
    fullWeight = large > 0 ? Double.parseDouble(rounded(large, 2)) : 1;
  }

  /** From 0 to 1. */
  double size(double weight) {
    return Math.min(1, Math.abs(weight) / fullWeight);
  }

  String colour(double weight) {
    return weight < 0 ? theme.negative : theme.positive;
  }

  /** Steps of the golden angle keep the hues apart however many functions there are. */
  String colour(Node node) {
    long hue = Math.round(20 + 137.5 * network.nodeFunctions()[node.neuron()].ordinal()) % 360;
    return "hsl(" + hue + ",55%," + Math.round(100 * theme.lightness) + "%)";
  }

  String nodeFunction(Node node) {
    return network.nodeFunctions()[node.neuron()].label();
  }

  String weightFunction(Node node) {
    return network.weightFunctions()[node.neuron()].label();
  }

  /** Groups a node's shapes under its tooltip, and fades a node that no output depends on. */
  void node(Node node, Runnable shapes) {
    svg.element("g", () -> {
      svg.title(node.input()
          ? node.name()
          : node.name() + ": " + weightFunction(node) + " → " + nodeFunction(node) + ", bias "
              + rounded(network.bias(node.neuron()), 4) + ", shape " + rounded(network.shapes()[node.neuron()], 4));
      shapes.run();
    }, "class", node.input() ? "input" : node.output() ? "output" : "hidden", "opacity", node.live() ? 1 : 0.45);
  }

  void link(Link link, Runnable shape) {
    svg.element("g", () -> {
      svg.title(link.from().name() + " → " + link.to().name() + ": " + rounded(link.weight(), 4));
      shape.run();
    }, "class", link.shortcut() ? "connection shortcut" : "connection", "opacity", link.to().live() ? 1 : 0.3);
  }

  /** An input's name, ending just before a dot at the given point. */
  void input(Node node, double x, double y) {
    node(node, () -> {
      svg.text(node.label(), "x", x - 10, "y", y + 4, "text-anchor", "end");
      svg.shape("circle", "cx", x, "cy", y, "r", 3.5, "fill", theme.ink);
    });
  }

  /** A disc with a plot of the neuron's node function. */
  void disc(Node node, double x, double y) {
    svg.element("g", () -> {
      svg.shape("circle", "r", 11, "fill", colour(node));
      svg.shape("polyline", "points", curves.computeIfAbsent(network.nodeFunctions()[node.neuron()], Pen::plot),
          "fill", "none", "stroke", theme.paper, "stroke-width", 1.6);
    }, "transform", "translate(" + Svg.words(x, y) + ")");
  }

  static String rounded(double value, int digits) {
    return BigDecimal.valueOf(value).round(new MathContext(digits)).stripTrailingZeros().toPlainString();
  }

  /** Runs a network of one neuron, so that a new node function gets its picture with no change here. */
  private static String plot(NodeFunction function) {
    float[] x = new float[CURVE_POINTS];
    for (int i = 0; i < x.length; i++) {
      x[i] = 8f * i / (x.length - 1) - 4;
    }
    float[] weightAndBias = {1, function.multipliesByBias() ? 1 : 0};
    Network neuron = Network.ofInnerProducts(Wiring.layered(1, 1), weightAndBias, new NodeFunction[]{function});
    float[] y = ForwardPass.outputs(neuron, new Patterns(x.length, new float[][]{x}, new float[0][]))[0];
    var range = IntStream.range(0, x.length).mapToDouble(i -> y[i]).summaryStatistics();
    return String.join(" ", IntStream.range(0, x.length).mapToObj(
        i -> Svg.words(x[i] * 1.65, 4.5 - 9 * (y[i] - range.getMin()) / (range.getMax() - range.getMin()))).toList());
  }
}
