package dev.neurogrove.datasets;

import dev.neurogrove.datasets.reading.ReadOptions;
import java.util.HashMap;
import java.util.Map;
import tools.jackson.databind.json.JsonMapper;

/** An upload's parameters, written as a query string. */
public final class Options {

  private Options() {}

  public static ReadOptions of(String query) {
    Map<String, String> single = new HashMap<>();
    Map<String, String[]> lists = new HashMap<>();
    for (String pair : query.isEmpty() ? new String[0] : query.split("&", -1)) {
      String[] parts = pair.split("=", 2);
      if (parts[0].equals("missing") || parts[0].equals("type")) {
        lists.put(parts[0], new String[]{parts[1]});
      } else {
        single.put(parts[0], parts[1]);
      }
    }
    return JsonMapper.shared().convertValue(single, UploadParameters.class).options(lists);
  }
}
