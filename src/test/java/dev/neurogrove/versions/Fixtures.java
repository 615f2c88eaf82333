package dev.neurogrove.versions;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * What one version stored, and how it answered.
 *
 * @param spec that of the finished study in the dump, and of the unfinished one
 * @param model one of the finished study's
 */
record Fixtures(String dump, JsonNode spec, JsonNode model, Transcript transcript) {

  static final Path ROOT = Path.of("src", "test", "resources", "versions");

  private static final JsonMapper JSON = JsonMapper.shared();

  /** The ids of the two studies, and requests for all that had ended. */
  record Transcript(String finished, String unfinished, List<Exchange> exchanges) {}

  /** A request with a body is a POST. The answer is a string where it is not JSON, and null where it may change. */
  record Exchange(String path, String body, JsonNode answer) {}

  static Fixtures read(Path folder) throws IOException {
    return new Fixtures(unzip(folder.resolve("dump.sql.gz")), JSON.readTree(folder.resolve("spec.json")),
        JSON.readTree(folder.resolve("model.json")),
        JSON.readValue(unzip(folder.resolve("answers.json.gz")), Transcript.class));
  }

  void write(Path folder) throws IOException {
    Files.createDirectories(folder);
    zip(folder.resolve("dump.sql.gz"), dump);
    Files.writeString(folder.resolve("spec.json"), spec.toPrettyString() + "\n");
    Files.writeString(folder.resolve("model.json"), model.toPrettyString() + "\n");
    zip(folder.resolve("answers.json.gz"), JSON.writeValueAsString(transcript));
  }

  private static String unzip(Path file) throws IOException {
    try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  private static void zip(Path file, String text) throws IOException {
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
      out.write(text.getBytes(UTF_8));
    }
  }
}
