package dev.neurogrove.datasets.reading.format;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.glaforge.i18n.io.CharsetToolkit;
import dev.neurogrove.datasets.reading.format.TemporaryFile.Slice;
import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A file's bytes as text. Bytes that do not fit the encoding are refused, and never replaced.
 *
 * @param start the first characters, by which formats are told apart
 */
record Text(Slice content, Charset charset, boolean guessed, String start) {

  private static final Charset WINDOWS = Charset.forName("windows-1252");
  private static final Map<Charset, ByteOrderMark> MARKS =
      Map.of(UTF_16LE, ByteOrderMark.UTF_16LE, UTF_16BE, ByteOrderMark.UTF_16BE);
  private static final int JUDGED_BYTES = 1 << 21;
  private static final int START_BYTES = 1 << 16;

  static Text of(Slice content, @Nullable Charset given) throws IOException {
    Charset charset = given != null ? given : guess(content);
    try (Reader reader = new InputStreamReader(withoutMark(content.part(0, START_BYTES), charset), charset)) {
      String start = reader.readAllAsString();
      long controls = start.chars().filter(c -> c < '\t' || (c > '\r' && c < '\u001A')).count();
      if (controls > 2 && controls * 25 > start.length()) {
        throw new UnreadableFile("encoding", "the file is not text, xlsx, Parquet, gzip or zip. If it is UTF-16 text "
            + "with no byte-order mark, set encoding=UTF-16LE.");
      }
      return new Text(content, charset, given == null, start);
    }
  }

  /** Unicode where the bytes show it, and else Windows-1252. What begins as ASCII may go on as UTF-8. */
  private static Charset guess(Slice content) throws IOException {
    // The library reads a few bytes past the end of a short text.
    CharsetToolkit toolkit = new CharsetToolkit(
        Arrays.copyOf(content.first(JUDGED_BYTES), (int) Math.min(content.length() + 8, JUDGED_BYTES)), WINDOWS);
    toolkit.setEnforce8Bit(false);
    Charset found = toolkit.guessEncoding();
    return found.equals(US_ASCII) ? UTF_8 : found;
  }

  private static InputStream withoutMark(Slice content, Charset charset) throws IOException {
    return BOMInputStream.builder().setInputStream(content.open())
        .setByteOrderMarks(MARKS.getOrDefault(charset, ByteOrderMark.UTF_8)).get();
  }

  Reader open() throws IOException {
    return new FilterReader(new InputStreamReader(withoutMark(content, charset), charset.newDecoder())) {
      @Override
      public int read(char[] buffer, int offset, int length) throws IOException {
        try {
          return super.read(buffer, offset, length);
        } catch (CharacterCodingException _) {
          throw new UnreadableFile("encoding", "the file has bytes that are no " + charset.name() + " text. Name its "
              + "encoding, as with encoding=" + (charset.equals(WINDOWS) ? "Shift_JIS" : WINDOWS.name()) + ".");
        }
      }
    };
  }

  List<String> warnings() {
    return guessed && charset.equals(WINDOWS)
        ? List.of("The text is not Unicode and was read as Windows-1252. If its letters look wrong, name its encoding, "
            + "as with encoding=windows-1251 or encoding=Shift_JIS.")
        : List.of();
  }
}
