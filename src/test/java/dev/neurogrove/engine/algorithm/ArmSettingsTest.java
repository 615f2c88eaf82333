package dev.neurogrove.engine.algorithm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.engine.evolution.Arm;
import dev.neurogrove.engine.evolution.Arm.Objection;
import dev.neurogrove.engine.fitness.ProblemShape;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Validation;
import jakarta.validation.Validator;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ArmSettingsTest {

  private static final Validator VALIDATOR = Validation.buildDefaultValidatorFactory().getValidator();

  static Set<String> algorithms() {
    return Algorithms.byName().keySet();
  }

  @ParameterizedTest
  @MethodSource("algorithms")
  void theDefaultsAreValidAndSurviveBeingStored(String algorithm) {
    Arm arm = arm(algorithm, "");

    assertThat(arm.algorithm()).isEqualTo(algorithm);
    assertThat(VALIDATOR.validate(arm)).isEmpty();
    assertThat(arm.memoryBytes(Samples.CLASSES.shape())).isPositive();
    assertThat(Searches.JSON.readValue(Searches.JSON.writeValueAsString(arm), arm.getClass())).isEqualTo(arm);
  }

  @ParameterizedTest
  @MethodSource("algorithms")
  void theSchemaDescribesEverySettingWithItsTrueDefault(String algorithm) throws ReflectiveOperationException {
    assertDescribed(arm(algorithm, ""));
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      sedeenn | hiddenLayers: [10000, 10000]                  | hiddenLayers
      codeenn | populationSize: 10, trim: {elite: 11}         | trim.elite
      sedeenn | functionChoice: "drawn"                       | functionChoice
      netgen  | hiddenLayers: [10000]                         | hiddenLayers
      mlp     | hiddenLayers: [10000, 10000]                  | hiddenLayers
      mlp     | trainer: "levenbergMarquardt", hiddenLayers: [200] | trainer
      mlp     | trainer: "levenbergMarquardt", activation: "bsb"   | trainer
      mlp     | epochs: 1000000, epochsPerGeneration: 1       | epochsPerGeneration
      """)
  void refusesWhatCannotRun(String algorithm, String settings, String field) {
    assertThat(arm(algorithm, settings).objections(Samples.CLASSES.shape())).extracting(Objection::field)
        .containsExactly(field);
  }

  @ParameterizedTest
  @CsvSource({"sedeenn, 0", "codeenn, 0", "mlp, 0", "memetic, 0", "netgen, 1"})
  void onlyNetgenNeedsValidationRows(String algorithm, int objections) {
    assertThat(arm(algorithm, "").objections(ProblemShape.ofTable(3, 3, 75, 0, 75))).hasSize(objections);
  }

  private static void assertDescribed(Object settings) throws ReflectiveOperationException {
    for (RecordComponent setting : settings.getClass().getRecordComponents()) {
      Object value = setting.getAccessor().invoke(settings);
      Schema schema = setting.getAccessor().getAnnotation(Schema.class);
      if (value instanceof Record) {
        assertDescribed(value);
      } else if (value != null && !setting.getName().equals("algorithm")) {
        assertThat(schema.description()).as(setting.getName()).isNotBlank();
        if (!schema.defaultValue().isEmpty() && !schema.defaultValue().startsWith("##")) {
          assertThat(Searches.JSON.convertValue(schema.defaultValue(), setting.getType())).as(setting.getName())
              .isEqualTo(value);
        } else {
          assertThat(schema.description()).as(setting.getName()).containsPattern("By default .*" + inWords(value));
        }
      }
    }
  }

  /** A pattern for how a description states a default that a schema cannot. */
  private static String inWords(Object value) {
    if (!(value instanceof List<?> list)) {
      return "\\b" + value + "\\b";
    } else if (list.isEmpty()) {
      return "none";
    } else if (!(list.getFirst() instanceof Enum<?> first)) {
      return Pattern.quote(list.toString());
    } else if (list.equals(List.of(first.getDeclaringClass().getEnumConstants()))) {
      return "all( " + List.of("one", "two", "three", "four", "five", "six", "seven").get(list.size() - 1) + ")?\\.";
    }
    return list.stream().map(each -> Searches.JSON.convertValue(each, String.class))
        .collect(Collectors.joining("(, | and )", ": ", "\\."));
  }

  private static Arm arm(String algorithm, String settings) {
    return Searches.arm(Algorithms.byName().get(algorithm), settings);
  }
}
