package dev.neurogrove.models.diagram;

import static dev.neurogrove.models.diagram.Pen.FONT;
import static dev.neurogrove.models.diagram.Pen.SMALL_FONT;

import dev.neurogrove.models.diagram.Sketch.Link;
import dev.neurogrove.models.diagram.Sketch.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A column for each layer. A node with shortcuts gets one lane through each column that they skip, and they branch
 * off it in the last gap, so that no line passes behind a neuron.
 */
final class LayersPicture implements Picture {

  private static final int HEADING = 26;
  private static final int INPUT_PITCH = 19;
  private static final int LANE_PITCH = 5;
  private static final int MOST_AIR = 26;

  private final Sketch sketch;
  private final Pen pen;
  private final Svg svg;
  private final List<Column> columns = new ArrayList<>();
  private final Map<Node, Column> columnBefore = new HashMap<>();
  private final int boxHeight;
  private final double height;

  /** Its items are its own nodes, and the earlier nodes whose lanes pass through. */
  private static final class Column {
    int layer;
    List<Node> own = List.of();
    final List<Node> items = new ArrayList<>();
    final Map<Node, Double> heights = new HashMap<>();
    double left;
    double right;

    double y(Node item) {
      return Objects.requireNonNull(heights.get(item));
    }
  }

  LayersPicture(Sketch sketch, Pen pen) {
    this.sketch = sketch;
    this.pen = pen;
    svg = pen.svg;
    boxHeight = sketch.mixedWeightFunctions ? 34 : 28;
    sketch.byLayer().forEach((layer, nodes) -> {
      Column column = new Column();
      column.layer = layer;
      column.own = nodes;
      column.items.addAll(nodes);
      column.items.addAll(sketch.links.stream().filter(link -> link.from().layer() < layer && layer < link.to().layer())
          .map(Link::from).distinct().toList());
      columns.add(column);
    });
    double tallest = columns.stream().mapToDouble(this::tightHeight).max().orElseThrow();
    height = HEADING + Math.max(tallest, Math.min(1.5 * tallest, 360));
    for (int i = 0; i < columns.size(); i++) {
      place(i);
    }
  }

  private void place(int index) {
    Column column = columns.get(index);
    if (index > 0) {
      Column previous = columns.get(index - 1);
      column.own.forEach(node -> columnBefore.put(node, previous));
      column.left = previous.right + Math.clamp(0.36 * height, 96, 280);
      if (index < columns.size() - 1) {
        column.items.sort(Comparator.comparingDouble(item -> pull(item, column, previous)));
      }
    }
    column.right = column.left + column.own.stream().mapToDouble(this::width).max().orElseThrow();
    double spare = height - HEADING - tightHeight(column);
    double air = Math.min(MOST_AIR, spare / column.own.size());
    double y = HEADING + (spare - air * column.own.size()) / 2;
    for (Node item : column.items) {
      double pitch = pitch(item, column) + (item.layer() == column.layer ? air : 0);
      column.heights.put(item, y + pitch / 2);
      y += pitch;
    }
  }

  /** The mean height of what leads to an item. Sorting by it saves most crossings. */
  private double pull(Node item, Column column, Column previous) {
    return item.layer() < column.layer
        ? previous.y(item)
        : Math.rint(sketch.links.stream().filter(link -> link.to().equals(item))
            .mapToDouble(link -> previous.y(link.from())).average().orElse(height));
  }

  private double tightHeight(Column column) {
    return column.items.stream().mapToDouble(item -> pitch(item, column)).sum();
  }

  private double pitch(Node item, Column column) {
    return item.layer() < column.layer ? LANE_PITCH : item.input() ? INPUT_PITCH : boxHeight + 6;
  }

  private double width(Node node) {
    return node.input()
        ? Math.max(44, Svg.width(node.label(), FONT) + 12)
        : 42 + functionsWidth(node) + (node.output() ? 14 + 1.05 * Svg.width(node.label(), FONT) : 0);
  }

  private double functionsWidth(Node node) {
    return Math.max(Svg.width(pen.nodeFunction(node), FONT),
        sketch.mixedWeightFunctions ? Svg.width(pen.weightFunction(node), SMALL_FONT) : 0);
  }

  @Override
  public double width() {
    return columns.getLast().right;
  }

  @Override
  public double height() {
    return height;
  }

  @Override
  public void draw() {
    for (int i = 1; i < columns.size(); i++) {
      Column column = columns.get(i);
      for (Node item : column.items) {
        if (item.layer() < column.layer) {
          svg.shape("path", "d", curve(columns.get(i - 1), item, column, item) + Svg.words(" H", column.right),
              "fill", "none", "stroke", pen.theme.muted, "stroke-opacity", 0.55);
        }
      }
    }
    for (Column column : columns) {
      for (Link link : sketch.links) {
        if (link.to().layer() == column.layer) {
          Column previous = Objects.requireNonNull(columnBefore.get(link.to()));
          pen.link(link, () -> line(curve(previous, link.from(), column, link.to()), link.weight(), link.shortcut()));
        }
      }
    }
    for (Column column : columns) {
      heading(column);
      for (Node node : column.own) {
        if (node.input()) {
          pen.input(node, column.right, column.y(node));
        } else {
          pen.node(node, () -> box(node, column));
        }
      }
    }
  }

  private void heading(Column column) {
    Node first = column.own.getFirst();
    long size = sketch.sizeOfLayer(column.layer);
    String name = first.input() ? "Inputs" : first.output() ? "Outputs" : "Layer " + column.layer;
    svg.text(name + (size > column.own.size() ? " · " + column.own.size() + " of " + size : ""),
        "x", first.input() ? column.right + 4 : (column.left + column.right) / 2, "y", 10, "font-size", SMALL_FONT + 1,
        "fill", pen.theme.muted, "text-anchor", first.input() ? "end" : "middle");
  }

  private void box(Node node, Column column) {
    double y = column.y(node);
    for (String fill : List.of(pen.theme.paper, pen.colour(node))) {
      svg.shape("rect", "x", column.left, "y", y - boxHeight / 2.0, "width", column.right - column.left,
          "height", boxHeight, "rx", boxHeight / 2.0, "fill", fill, "fill-opacity",
          fill.equals(pen.theme.paper) ? 1 : 0.1,
          "stroke", fill, "stroke-width", node.output() ? 1.8 : 1);
    }
    pen.disc(node, column.left + boxHeight / 2.0, y);
    double x = column.left + boxHeight / 2.0 + 16;
    if (sketch.mixedWeightFunctions) {
      svg.text(pen.weightFunction(node), "x", x, "y", y - 3.5, "font-size", SMALL_FONT, "fill", pen.theme.muted);
    }
    svg.text(pen.nodeFunction(node), "x", x, "y", y + (sketch.mixedWeightFunctions ? 10 : 4));
    if (node.output()) {
      svg.text(node.label(), "x", column.right - 13, "y", y + 4, "text-anchor", "end", "font-weight", "bold");
    }
  }

  private static String curve(Column before, Node from, Column after, Node to) {
    double middle = (before.right + after.left) / 2;
    return Svg.words("M", before.right, before.y(from), "C", middle, before.y(from), middle, after.y(to), after.left,
        after.y(to));
  }

  /** The more lines there are, the more the weak ones recede. */
  private void line(String path, double weight, boolean shortcut) {
    double size = pen.size(weight);
    double crowd = Math.min(1, sketch.links.size() / 600.0);
    svg.shape("path", "d", path, "fill", "none", "stroke", pen.colour(weight),
        "stroke-width", 0.5 + (2.9 - 1.5 * crowd) * size,
        "stroke-opacity", 0.4 - 0.24 * crowd + 0.55 * Math.pow(size, 1 + crowd),
        "stroke-dasharray", shortcut ? "6 4" : "none", "stroke-linecap", "butt");
  }

  @Override
  public void sample(double x, double y, double weight, boolean shortcut) {
    line(Svg.words("M", x - 13, y, "h 26"), weight, shortcut);
  }

  @Override
  public String hint() {
    return sketch.links.stream().anyMatch(Link::shortcut)
        ? "A grey line carries a value past the layers that its shortcuts skip."
        : "";
  }
}
