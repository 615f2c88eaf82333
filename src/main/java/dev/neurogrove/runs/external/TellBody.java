package dev.neurogrove.runs.external;

import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.platform.web.FieldError;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads a tell item by item, so that one bad value does not cost the others, which may have taken hours. */
final class TellBody {
  static final int MAX_ITEMS = 5000;
  /** Python writes NaN and Infinity into JSON. They are read, so that their items alone can be refused. */
  private static final JsonMapper JSON = JsonMapper.builder().enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS).build();

  final List<FieldError> refused = new ArrayList<>();
  /** By batch, as {@link Batches#answer} takes them. */
  final Map<UUID, @Nullable Double[]> answers = new LinkedHashMap<>();
  final int items;

  /** The body's form, for the API's description. */
  @Schema(name = "Tell")
  record Form(List<Answer> items) {
    record Answer(
    // @formatter:off
        @Schema(description = "As the ask gave it.", requiredMode = Schema.RequiredMode.REQUIRED) String id,
        @Schema(description = "Higher is better. null says that the evaluation failed, and ranks last.",
            requiredMode = Schema.RequiredMode.REQUIRED) @Nullable Double fitness) {}
    // @formatter:on
  }

  TellBody(byte[] body) {
    JsonNode list;
    try {
      list = JSON.readTree(body).path("items");
    } catch (JacksonException e) {
      throw ApiException.invalid("body", "is not valid JSON: " + e.getOriginalMessage());
    }
    items = list.size();
    if (!list.isArray() || items > MAX_ITEMS) {
      throw ApiException.invalid("items", "must be a list of up to " + MAX_ITEMS + " objects with an id and a fitness");
    }
    for (int index = 0; index < items; index++) {
      read("items[" + index + "]", list.path(index));
    }
  }

  private void read(String field, JsonNode item) {
    EvaluationId id = EvaluationId.parse(item.path("id").stringValue(""));
    JsonNode fitness = item.path("fitness");
    double value = fitness.isNumber() ? fitness.numberValue().doubleValue() : Double.NaN;
    if (id == null) {
      refused.add(new FieldError(field + ".id", "must be an id that an ask gave"));
    } else if (!fitness.isNull() && !Double.isFinite(value)) {
      refused.add(new FieldError(field + ".fitness", "must be a finite number, or null if the evaluation failed"));
    } else {
      @Nullable
      Double[] batch = answers.computeIfAbsent(id.batch(), _ -> new Double[Rounds.BATCH_SIZE]);
      if (batch[id.place()] == null) {
        // Adding 0 turns -0 into 0, which would otherwise give another fingerprint.
        batch[id.place()] = value + 0;
      }
    }
  }
}
