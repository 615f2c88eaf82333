package dev.neurogrove.models.diagram;

import static dev.neurogrove.models.diagram.Pen.FONT;

import dev.neurogrove.models.diagram.Sketch.Link;
import dev.neurogrove.models.diagram.Sketch.Node;
import java.util.List;

/**
 * The staircase in which cascades are usually drawn. Each node sends its value along a row, each neuron collects
 * down a column, and a mark at a crossing is a connection, so that none hides another however deep the network is.
 */
final class CascadePicture implements Picture {

  private static final int INPUT_PITCH = 20;
  private static final int STEP = 26;

  private final Sketch sketch;
  private final Pen pen;
  private final Svg svg;
  private final double[] x;
  private final double[] y;

  CascadePicture(Sketch sketch, Pen pen) {
    this.sketch = sketch;
    this.pen = pen;
    svg = pen.svg;
    x = new double[sketch.network.wiring().inputs() + sketch.network.wiring().neurons()];
    y = new double[x.length];
    double across = 0;
    double down = -INPUT_PITCH / 2.0;
    double margin = 0;
    for (Node node : sketch.nodes) {
      across += node.input() ? 0 : STEP;
      down += node.input() ? INPUT_PITCH : STEP;
      x[node.index()] = across;
      y[node.index()] = down;
      margin = Math.max(margin, labelWidth(node) - across);
    }
    for (Node node : sketch.nodes) {
      x[node.index()] += margin;
    }
  }

  private double labelWidth(Node node) {
    return node.input()
        ? 10 + Svg.width(node.label(), FONT)
        : 30 + Svg.width(node.label() + before(node) + pen.nodeFunction(node), FONT);
  }

  private String before(Node node) {
    return sketch.mixedWeightFunctions ? pen.weightFunction(node) + " → " : "";
  }

  @Override
  public double width() {
    return x[sketch.nodes.getLast().index()] + STEP / 2.0;
  }

  @Override
  public double height() {
    return y[sketch.nodes.getLast().index()] + STEP / 2.0;
  }

  @Override
  public void draw() {
    for (Node node : sketch.nodes) {
      List<Link> links = sketch.links;
      double right = links.stream().filter(link -> link.from().equals(node)).mapToDouble(link -> x[link.to().index()])
          .reduce(x[node.index()], Math::max);
      double top = links.stream().filter(link -> link.to().equals(node)).mapToDouble(link -> y[link.from().index()])
          .reduce(y[node.index()], Math::min);
      svg.shape("path", "d", Svg.words("M", x[node.index()], top, "V", y[node.index()], "H", right), "fill", "none",
          "stroke", pen.theme.rule);
    }
    for (Link link : sketch.links) {
      pen.link(link, () -> sample(x[link.to().index()], y[link.from().index()], link.weight(), link.shortcut()));
    }
    for (Node node : sketch.nodes) {
      if (node.input()) {
        pen.input(node, x[node.index()], y[node.index()]);
      } else {
        pen.node(node, () -> neuron(node, x[node.index()], y[node.index()]));
      }
    }
  }

  private void neuron(Node node, double across, double down) {
    svg.shape("circle", "cx", across, "cy", down, "r", 13, "fill", pen.theme.paper,
        "stroke", node.output() ? pen.colour(node) : "none", "stroke-width", 1.2);
    pen.disc(node, across, down);
    svg.element("text", () -> {
      svg.span(node.label() + "\u2002", "font-weight", "bold", "fill", node.output() ? pen.theme.ink : pen.theme.muted);
      svg.span(before(node), "fill", pen.theme.muted);
      svg.span(pen.nodeFunction(node));
    }, "x", across - 19, "y", down + 4, "text-anchor", "end");
  }

  /** A mark's area follows the weight's size. */
  @Override
  public void sample(double across, double down, double weight, boolean shortcut) {
    double radius = 1.6 + 6.9 * Math.sqrt(pen.size(weight));
    if (shortcut) {
      svg.shape("circle", "cx", across, "cy", down, "r", radius, "fill", pen.colour(weight));
    } else {
      double half = radius * Math.sqrt(Math.PI) / 2;
      svg.shape("rect", "x", across - half, "y", down - half, "width", 2 * half, "height", 2 * half, "rx", 1,
          "fill", pen.colour(weight));
    }
  }

  @Override
  public String hint() {
    return "Values run right along a row, then down a column into its neuron. Squares join adjacent layers.";
  }
}
