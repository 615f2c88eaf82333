package dev.neurogrove.models.prediction;

import dev.neurogrove.problems.coding.Preprocessing;
import dev.neurogrove.problems.coding.Series;
import dev.neurogrove.problems.coding.Stamp;
import dev.neurogrove.problems.coding.Target;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The columns of a table of forecasts that say what each is for.
 *
 * @param timedTargets the keys of one target for each horizon
 */
record StampColumns(List<String> header, List<String> timedTargets) {

  static final StampColumns NONE = new StampColumns(List.of(), List.of());

  /** A model of format 1 keeps the columns that it has always given. */
  static StampColumns of(Preprocessing preprocessing, List<Stamp> stamps) {
    Series series = preprocessing.series();
    if (stamps.isEmpty() || series == null || series.season() == null) {
      return NONE;
    }
    Map<Integer, String> byHorizon = new LinkedHashMap<>();
    preprocessing.targets().stream().filter(target -> stamps.getFirst().times().containsKey(target.key()))
        .forEach(target -> byHorizon.putIfAbsent(series.horizonOf(target), target.key()));
    List<String> header = new ArrayList<>();
    byHorizon.keySet().forEach(horizon -> header.add(Target.key("time", byHorizon.size() > 1 ? horizon : null)));
    if (stamps.getFirst().group() != null) {
      header.add("group");
    }
    List<String> targets = preprocessing.targets().stream().map(Target::key).toList();
    header.replaceAll(name -> targets.contains(name) ? name + "_of_forecast" : name);
    return new StampColumns(header, List.copyOf(byHorizon.values()));
  }

  void addCells(Stamp stamp, List<@Nullable Object> cells) {
    timedTargets.forEach(key -> cells.add(stamp.times().get(key)));
    if (header.size() > timedTargets.size()) {
      cells.add(stamp.group());
    }
  }
}
