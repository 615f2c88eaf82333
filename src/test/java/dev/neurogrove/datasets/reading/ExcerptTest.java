package dev.neurogrove.datasets.reading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExcerptTest {

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "windows-1252"})
  void oneLateLetterShowsTheEncodingWhereverAPieceEnds(String encoding, @TempDir Path folder) throws IOException {
    String rows = "1,oak\n".repeat(100 * Excerpt.PIECE_BYTES / 6 - 1);
    for (int shift = 0; shift < 12; shift++) {
      String table = rows + "2," + "a".repeat(shift) + "é\n" + rows;
      Path file = Files.writeString(folder.resolve("table.csv"), table, Charset.forName(encoding));

      assertThat(TextFile.open(file, ReadOptions.NONE).charset().name()).isEqualTo(encoding);
    }
  }
}
