package dev.neurogrove.datasets;

import dev.neurogrove.datasets.reading.format.ReadOptions;
import java.util.Arrays;
import java.util.stream.Collectors;

/** An upload's parameters, written as a query string. */
public final class Options {

  private Options() {}

  public static ReadOptions of(String query) {
    return ReadOptions
        .of(Arrays.stream(query.split("&")).filter(pair -> !pair.isEmpty()).map(pair -> pair.split("=", 2))
            .collect(Collectors.groupingBy(pair -> pair[0], Collectors.mapping(pair -> pair[1], Collectors.toList()))));
  }
}
