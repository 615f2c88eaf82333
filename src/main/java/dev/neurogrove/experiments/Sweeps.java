package dev.neurogrove.experiments;

import static dev.neurogrove.platform.json.JsonPaths.flatten;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.platform.web.FieldError;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Turns each arm of a submitted body that has a {@code grid} into one arm for each combination of its values. */
final class Sweeps {

  static final String GRID = "grid";

  private static final Pattern ARM_FIELD = Pattern.compile("arms\\[(\\d+)](?:\\.(.*))?");
  private static final Set<String> UNSWEPT = Set.of("name", ArmTypes.PROPERTY, GRID);
  private static final int MAX_DEPTH = 3;

  /** Where an arm stood in the submitted body, and which of its settings came from a grid. */
  private record Origin(int index, Set<String> swept) {}

  private final JsonNode body;
  private final List<Origin> origins = new ArrayList<>();
  private final Set<String> names = new HashSet<>();

  /** Whatever is wrong outside a grid is left for binding to find. */
  Sweeps(JsonNode submitted) {
    if (submitted instanceof ObjectNode object && object.get("arms") instanceof ArrayNode given) {
      given.forEach(arm -> names.add(arm.path("name").toString()));
      ObjectNode expanded = shallowCopy(object);
      ArrayNode arms = expanded.putArray("arms");
      for (int index = 0; index < given.size(); index++) {
        add(given.get(index), index, arms);
      }
      body = expanded;
    } else {
      body = submitted;
    }
  }

  /** The body with no grid. */
  JsonNode body() {
    return body;
  }

  /** A refusal of that body, with each field named as it was submitted. */
  ApiException asSubmitted(ApiException refusal) {
    List<FieldError> errors = refusal.errors().stream().map(this::asSubmitted).distinct().toList();
    return errors.equals(refusal.errors()) ? refusal : ApiException.invalid(errors);
  }

  private FieldError asSubmitted(FieldError error) {
    Matcher field = ARM_FIELD.matcher(error.field());
    if (!field.matches()) {
      return error;
    }
    Origin origin = origins.get(Integer.parseInt(field.group(1)));
    String setting = requireNonNullElse(field.group(2), "");
    String swept = origin.swept().stream().filter(name -> overlap(name, setting)).findFirst().orElse(null);
    return new FieldError(swept == null ? setting : GRID + "." + swept, error.message())
        .under("arms[" + origin.index() + "]");
  }

  /** Whether two paths are the same, or one leads into the other. */
  private static boolean overlap(String one, String other) {
    return Stream.of(".", "[").anyMatch(next -> (one + next).startsWith(other + next) || other.startsWith(one + next));
  }

  private void add(JsonNode given, int index, ArrayNode arms) {
    if (!(given instanceof ObjectNode arm) || !arm.has(GRID)) {
      arms.add(given);
      origins.add(new Origin(index, Set.of()));
      return;
    }
    ObjectNode fixed = shallowCopy(arm);
    Map<String, JsonNode> grid = read(fixed.remove(GRID), fixed, "arms[" + index + "]." + GRID, arms.size());
    List<Map<String, JsonNode>> combinations = List.of(Map.of());
    for (Map.Entry<String, JsonNode> setting : grid.entrySet()) {
      combinations = combinations.stream().flatMap(earlier -> setting.getValue().valueStream().map(value -> {
        Map<String, JsonNode> longer = new LinkedHashMap<>(earlier);
        longer.put(setting.getKey(), value);
        return longer;
      })).toList();
    }
    for (Map<String, JsonNode> combination : combinations) {
      ObjectNode one = shallowCopy(fixed);
      combination.forEach((setting, value) -> set(one, setting, value));
      arms.add(combinations.size() == 1 ? one : one.put("name", name(fixed, combination, grid)));
      origins.add(new Origin(index, grid.keySet()));
    }
  }

  /** The lists of values by setting, where a nested setting is named by its path, such as "trim.elite". */
  private static Map<String, JsonNode> read(JsonNode grid, ObjectNode fixed, String field, int armsSoFar) {
    if (!grid.isObject() && !grid.isNull()) {
      throw ApiException.invalid(field, "must be an object with a list of values for each setting");
    }
    Map<String, JsonNode> lists = new LinkedHashMap<>();
    flatten("", grid, lists);
    long combinations = 1;
    for (Map.Entry<String, JsonNode> setting : lists.entrySet()) {
      String objection = objection(setting.getKey(), setting.getValue(), fixed, lists.keySet());
      if (objection != null) {
        throw ApiException.invalid(field + "." + setting.getKey(), objection);
      }
      combinations *= setting.getValue().size();
      if (armsSoFar + combinations > ExperimentSpec.MAX_ARMS) {
        throw ApiException.invalid(field, "makes more than the " + ExperimentSpec.MAX_ARMS + " arms that an "
            + "experiment may have");
      }
    }
    return lists;
  }

  private static @Nullable String objection(String setting, JsonNode values, ObjectNode fixed, Set<String> all) {
    List<String> path = List.of(setting.split("\\.", -1));
    if (UNSWEPT.contains(path.getFirst()) || path.size() > MAX_DEPTH) {
      return "cannot be swept";
    } else if (!values.isArray() || values.isEmpty()) {
      return "must be a list of at least one value";
    } else if (values.valueStream().distinct().count() < values.size()) {
      return "lists a value twice";
    } else if (all.stream().anyMatch(other -> setting.startsWith(other + "."))) {
      return "is part of a setting that is swept as a whole";
    }
    JsonNode given = fixed;
    for (String step : path) {
      given = given.isObject() ? given.path(step) : given;
    }
    return given.isMissingNode() || given.isNull() ? null : "is also set outside the grid";
  }

  private static void set(ObjectNode arm, String setting, JsonNode value) {
    int dot = setting.indexOf('.');
    if (dot < 0) {
      arm.set(setting, value);
    } else {
      String outer = setting.substring(0, dot);
      ObjectNode inner = arm.get(outer) instanceof ObjectNode shared ? shallowCopy(shared) : arm.objectNode();
      arm.set(outer, inner);
      set(inner, setting.substring(dot + 1), value);
    }
  }

  /** The arms share what is not swept, which is unchecked and may be large. */
  private static ObjectNode shallowCopy(ObjectNode object) {
    return object.objectNode().setAll(object);
  }

  /** Such as "sedeenn populationSize=20 architecture=A1". */
  private String name(ObjectNode fixed, Map<String, JsonNode> combination, Map<String, JsonNode> grid) {
    StringBuilder stem = new StringBuilder(text(fixed.path(fixed.hasNonNull("name") ? "name" : ArmTypes.PROPERTY)));
    combination.forEach((setting, value) -> {
      if (requireNonNull(grid.get(setting)).size() > 1) {
        stem.append(' ').append(setting).append('=').append(text(value));
      }
    });
    return Names.unused(stem.toString(), name -> names.add(fixed.stringNode(name).toString()));
  }

  private static String text(JsonNode value) {
    return value.isString() ? value.asString() : value.toString().replace("\"", "");
  }
}
