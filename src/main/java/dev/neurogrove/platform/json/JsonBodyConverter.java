package dev.neurogrove.platform.json;

import dev.neurogrove.platform.memory.MemoryBudget;
import dev.neurogrove.platform.memory.Reservation;
import dev.neurogrove.platform.web.ApiException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.core.ResolvableType;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.MediaType;
import org.springframework.http.converter.json.JacksonJsonHttpMessageConverter;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;

/**
 * Binds a {@code @RequestBody} as JSON whatever its content type says, strictly and up to a size. A controller that
 * takes larger bodies reads the request's stream itself.
 */
final class JsonBodyConverter extends JacksonJsonHttpMessageConverter {

  private static final int MAX_BYTES = 16 << 20;
  private static final int PIECE_BYTES = 64 << 10;
  /** As a node of a tree, in a copy of that tree, and once it is bound. */
  private static final int MEMORY_PER_TOKEN = 160;
  /** A number's node is small, and copies of the tree share it. */
  private static final int MEMORY_PER_NUMBER = 48;
  /** Above the limit of every single list, so that each of those can still explain itself. */
  private static final int MAX_ITEMS = 5_000;

  private final MemoryBudget budget;

  JsonBodyConverter(StrictJson json, MemoryBudget budget) {
    super(json.mapper);
    this.budget = budget;
  }

  @Override
  protected boolean canRead(@Nullable MediaType mediaType) {
    return true;
  }

  @Override
  public Object read(ResolvableType type, HttpInputMessage message, @Nullable Map<String, Object> hints)
      throws IOException {
    Reservation memory = budget.reserve(0, "Reading this JSON body").untilAnswered();
    byte[] body = readAll(message, memory);
    memory.resize(4L * body.length + boundBytes(body));
    return super.read(type, new HttpInputMessage() {
      @Override
      public InputStream getBody() {
        return new ByteArrayInputStream(body);
      }

      @Override
      public HttpHeaders getHeaders() {
        return HttpHeaders.EMPTY;
      }
    }, hints);
  }

  /** The reservation grows with what has come, so a client that sends slowly holds little. */
  private static byte[] readAll(HttpInputMessage message, Reservation memory) throws IOException {
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    byte[] piece;
    do {
      piece = message.getBody().readNBytes(PIECE_BYTES);
      if (Math.max(body.size() + piece.length, message.getHeaders().getContentLength()) > MAX_BYTES) {
        throw ApiException.tooLarge("This JSON body may hold at most " + (MAX_BYTES >> 20) + " MB.");
      }
      memory.resize(3L * (body.size() + piece.length));
      body.write(piece);
    } while (piece.length == PIECE_BYTES);
    return body.toByteArray();
  }

  /** Refuses a long list, whose items take two bytes here and a thousand times as many once they are found wrong. */
  private long boundBytes(byte[] body) {
    long bytes = 0;
    try (JsonParser parser = getMapper().createParser(body)) {
      while (parser.nextToken() != null) {
        bytes += parser.currentToken().isNumeric() ? MEMORY_PER_NUMBER : MEMORY_PER_TOKEN;
        if (parser.streamReadContext().getEntryCount() > MAX_ITEMS) {
          throw ApiException.invalid("body", "holds more than " + MAX_ITEMS + " items at "
              + parser.streamReadContext().pathAsPointer().head());
        }
      }
    } catch (JacksonException _) {
      // Binding meets the same fault, and can name its field.
    }
    return bytes;
  }
}
