package dev.neurogrove.problems.table;

import dev.neurogrove.datasets.reading.profile.SuspectedMarkers;
import dev.neurogrove.datasets.table.ColumnProfile;
import dev.neurogrove.datasets.table.Dataset;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.platform.web.ApiException;
import java.util.List;
import java.util.stream.Stream;

/** A value such as -200 would be learned as a measurement, so the user must first say whether it is one. */
final class MarkerCheck {

  private MarkerCheck() {}

  static void refuseSuspects(ProblemData data, Roles roles) {
    Stream.concat(Stream.of(data.dataset()), Stream.ofNullable(data.test())).forEach(dataset -> {
      refuseSuspects(dataset, "targets", data.names(roles.targets()));
      refuseSuspects(dataset, "inputs", data.names(roles.inputs()));
    });
  }

  private static void refuseSuspects(Dataset dataset, String field, List<String> names) {
    for (ColumnProfile column : dataset.columns()) {
      if (column.suspectedMarkers() != null && names.contains(column.name())) {
        throw ApiException.invalid(field, "column " + Texts.quote(column.name()) + " of " + Texts.quote(dataset.name())
            + " " + SuspectedMarkers.describe(column.suspectedMarkers(), dataset.reading().missing(),
                dataset.givenOptions().getOrDefault("notMissing", List.of()))
            + " That takes no second upload: POST /datasets/" + dataset.id() + "/readings.");
      }
    }
  }
}
