package dev.neurogrove.datasets;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;

/** The small files of src/test/resources/cases, each of which stands for a kind that users bring. */
public final class Cases {

  private static final Pattern PARAMETER = Pattern.compile("(\\w+)=(\"[^\"]*\"|\\S*[^\\s.,])");

  private Cases() {}

  public static byte[] file(String name) {
    try (InputStream content = Cases.class.getResourceAsStream("/cases/" + name)) {
      return content.readAllBytes();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** What a message ends by saying to set one parameter to, as a query string. */
  public static String advice(String message, String parameter) {
    List<String> found = PARAMETER.matcher(message).results().filter(match -> match.group(1).equals(parameter))
        .map(match -> match.group().replace("\"", "")).toList();
    return parameter.endsWith("issing") ? String.join("&", found) : found.getLast();
  }
}
