package dev.neurogrove.datasets.reading;

import dev.neurogrove.datasets.table.Block;
import dev.neurogrove.datasets.table.ColumnProfile;
import dev.neurogrove.datasets.table.ColumnType;
import dev.neurogrove.datasets.table.Limits;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.datasets.table.Unfit;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** Builds a column of numbers or dates. */
final class ValueBuilder implements ColumnBuilder {

  private final Place place;
  private final Syntax syntax;
  private final MissingMarkers markers;
  private final MessageDigest digest = DigestUtils.getSha256Digest();
  private final ValueStatistics statistics = new ValueStatistics();
  /** Null once there are too many different values for them to be classes. */
  private @Nullable Tallies tallies = new Tallies();
  private final Sightings unusualMarkers = new Sightings();
  private double[] firstBlock = {};
  private double[] block = new double[64];
  private int size;
  private int missing;

  ValueBuilder(Place place, Syntax syntax, MissingMarkers markers) {
    this.place = place;
    this.syntax = syntax;
    this.markers = markers;
  }

  @Override
  public boolean add(Line line) {
    double value = syntax.parse(line, place.cell());
    if (Double.isNaN(value) && !isMissing(line)) {
      return false;
    }
    if (Double.isNaN(value) || markers.matches(value)) {
      value = Double.NaN;
      missing++;
    } else if (tallies != null && !tallies.countAgain(value)) {
      tallies.countFirst(value, Texts.clean(line.text(place.cell())));
      tallies = tallies.size() > Limits.LABELS ? null : tallies;
    }
    if (size == block.length) {
      block = Arrays.copyOf(block, 2 * size);
    }
    block[size++] = value;
    return true;
  }

  private boolean isMissing(Line line) {
    String text = Texts.clean(line.text(place.cell()));
    if (!markers.amongValues(text)) {
      return false;
    }
    if (text.startsWith("#") || !markers.amongWords(text)) {
      unusualMarkers.add(line.number(), text);
    }
    return true;
  }

  @Override
  public Block nextBlock() {
    double[] values = Arrays.copyOf(block, size);
    size = 0;
    firstBlock = firstBlock.length == 0 ? values : firstBlock;
    statistics.add(values);
    ByteBuffer bytes = ByteBuffer.allocate(values.length * Double.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asDoubleBuffer().put(values);
    digest.update(bytes);
    return new Block.Numbers(values);
  }

  @Override
  public List<String> labels() {
    return tallies == null ? List.of() : tallies.labels();
  }

  @Override
  public LastCell lastCell() {
    return statistics.lastCell(missing);
  }

  @Override
  public ColumnProfile profile(List<String> warnings) {
    if (unusualMarkers.any()) {
      warnings.add("In column " + Texts.quote(place.name()) + ", " + Texts.count(unusualMarkers.count(), "cell")
          + " such as " + unusualMarkers.first() + " counted as missing.");
    }
    Integer distinct = tallies == null ? null : tallies.size();
    ColumnType type = syntax instanceof Syntax.Dates ? ColumnType.DATE : ColumnType.NUMBER;
    if (statistics.count() == 0) {
      return new ColumnProfile(place.name(), type, missing, 0, null, null, null, Unfit.EMPTY, null, null);
    }
    ColumnProfile.Numbers numbers = statistics.profile(
        syntax instanceof Syntax.Numbers written && !written.unit().isEmpty() ? written.unit() : null);
    if (type == ColumnType.DATE) {
      return new ColumnProfile(place.name(), type, missing, distinct, null,
          new ColumnProfile.Dates(Moment.format(numbers.min()), Moment.format(numbers.max())), null, Unfit.DATE, null,
          null);
    }
    Unfit unfit = numbers.min() == numbers.max()
        ? Unfit.CONSTANT
        : numbers.whole() ? Ids.judge(place, numbers, statistics.count(), firstBlock) : null;
    return new ColumnProfile(place.name(), type, missing, distinct, numbers, null,
        tallies == null ? null : tallies.counts(), unfit, null, null);
  }

  @Override
  public byte[] digest() {
    return digest.digest();
  }
}
