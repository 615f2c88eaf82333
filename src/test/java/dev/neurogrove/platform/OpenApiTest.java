package dev.neurogrove.platform;

import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.engine.algorithm.Algorithms;
import dev.neurogrove.support.ServiceTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class OpenApiTest extends ServiceTest {

  private static final Path COMMITTED = Path.of("openapi", "openapi.yaml");

  @Test
  void theCommittedDocumentIsCurrent() throws IOException {
    String served = api.root().get("/v3/api-docs.yaml").expect(200).text();
    if (Boolean.getBoolean("openapi.update")) {
      Files.createDirectories(COMMITTED.getParent());
      Files.writeString(COMMITTED, served);
    }
    assertThat(COMMITTED).as("run mvn test -Dtest=OpenApiTest -Dopenapi.update=true").hasContent(served);
  }

  @Test
  void everyAlgorithmHasADescribedSchemaAndAValidExample() {
    JsonNode document = api.root().get("/v3/api-docs").expect(200).json();
    JsonNode examples =
        document.at("/paths/~1api~1v1~1experiments/post/requestBody/content/application~1json/examples");
    for (String algorithm : Algorithms.byName().keySet()) {
      String reference = document.at("/components/schemas/Arm/discriminator/mapping/" + algorithm).asString();
      JsonNode settings = document.at(reference.substring(1)).get("properties");
      assertThat(settings.properties()).filteredOn(setting -> !setting.getKey().equals("algorithm")).isNotEmpty()
          .allMatch(setting -> setting.getValue().has("description") || setting.getValue().toString().contains("$ref"));
      api.post("/experiments?validateOnly=true", examples.at("/" + algorithm + "/value").toString()).expect(200);
    }
    assertThat(document.findValuesAsString("$ref")).allMatch(to -> !document.at(to.substring(1)).isMissingNode());
  }

  /** Swagger UI fills in each example, so one on an optional parameter would narrow the answer unasked. */
  @Test
  void everyParameterIsDescribedAndEveryBodyHasAnExample() {
    JsonNode document = api.root().get("/v3/api-docs").expect(200).json();
    assertThat(document.at("/tags/0/name").asString()).isEqualTo("Experiments");
    List<JsonNode> operations = document.get("paths").valueStream().flatMap(JsonNode::valueStream).toList();
    assertThat(operations.stream().flatMap(operation -> operation.path("parameters").valueStream()))
        .allMatch(parameter -> parameter.has("description"), "is described")
        .noneMatch(parameter -> parameter.has("example") && !parameter.get("required").asBoolean());
    assertThat(operations.stream().flatMap(operation -> operation.at("/requestBody/content").propertyStream()))
        .filteredOn(body -> !body.getKey().equals("multipart/form-data"))
        .allMatch(body -> body.getValue().has("example") || body.getValue().has("examples"), "has an example");
  }

  /** OpenAPI Generator's clients fail where any of these is not so. */
  @Test
  void suitsGeneratedClients() {
    JsonNode document = api.root().get("/v3/api-docs").expect(200).json();
    assertThat(document.findParents("discriminator")).hasSizeGreaterThan(2).allSatisfy(choice -> {
      String tag = choice.at("/discriminator/propertyName").asString();
      assertThat(choice.at("/discriminator/mapping").properties()).hasSize(choice.get("oneOf").size()).allMatch(
          to -> document.at(to.getValue().asString().substring(1) + "/properties/" + tag + "/enum/0").asString()
              .equals(to.getKey()));
    });
    assertThat(document.at("/paths/~1api~1v1~1experiments/post/responses").propertyNames().stream().sorted())
        .startsWith("202");
    assertThat(document.at("/components/schemas/MlpArm/properties/hiddenLayers/type"))
        .hasToString("[\"array\",\"null\"]");
  }
}
