package dev.neurogrove.platform.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;

/** Streams a table as the answer to a request. No text in it can act as a formula in a spreadsheet. */
public final class CsvExport {

  public static final String MEDIA_TYPE = "text/csv";

  /** A sign with nothing after it is a usual class label, and no spreadsheet computes it. */
  private static final Pattern FORMULA = Pattern.compile("\\s*+[=+\\-@].|[\t\r]", Pattern.DOTALL);
  private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d++[.,]?\\d*+|[.,]\\d++)([eE][+-]?\\d++)?");

  private final CsvWriter csv;

  public CsvExport(HttpServletResponse response, String fileName, List<String> header) throws IOException {
    response.setContentType(MEDIA_TYPE + ";charset=UTF-8");
    response.setHeader(HttpHeaders.CONTENT_DISPOSITION,
        ContentDisposition.attachment().filename(fileName).build().toString());
    csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).quoteStrategy(QuoteStrategies.EMPTY)
        .build(response.getOutputStream(), UTF_8);
    row(header);
  }

  /** Null and undefined numbers become empty cells. */
  public void row(List<? extends @Nullable Object> cells) {
    CsvWriter.CsvWriterRecord record = csv.writeRecord();
    for (Object cell : cells) {
      String text = text(cell);
      // Readers skip a blank line, so a lone empty cell is written as a pair of quotes.
      record.writeField(text == null && cells.size() == 1 ? "" : text);
    }
    record.endRecord();
  }

  /** Not for a finally block: a table that failed half-way must not end as if it were whole. */
  public void finish() throws IOException {
    csv.close();
  }

  private static @Nullable String text(@Nullable Object cell) {
    return switch (cell) {
      case null -> null;
      case Number number -> Double.isFinite(number.doubleValue()) ? number.toString() : null;
      default -> {
        String text = cell.toString();
        yield isFormula(text) ? "'" + text : text;
      }
    };
  }

  private static boolean isFormula(String text) {
    return !text.isEmpty() && !Character.isLetterOrDigit(text.charAt(0)) && FORMULA.matcher(text).lookingAt()
        && !NUMBER.matcher(text).matches();
  }
}
