package dev.neurogrove.datasets;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.neurogrove.datasets.reading.format.SpooledFile;
import dev.neurogrove.engine.data.Encoding;
import dev.neurogrove.problems.table.PreparedTable;
import dev.neurogrove.problems.table.TableProblems;
import dev.neurogrove.problems.table.TableSpec;
import dev.neurogrove.support.Api;
import dev.neurogrove.support.ServiceTest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

class DatasetApiTest extends ServiceTest {

  private static final String TABLE = "size;kind\n1,5;oak\n2,5;Elm\nNA;elm\n4,5;elm\n";

  @Autowired
  JdbcClient jdbc;

  @Autowired
  TableProblems problems;

  private final String name = "trees-" + UUID.randomUUID();

  @Test
  void theBuiltInsAreListedFirstAndCannotBeDeleted() {
    assertThat(api.items("/datasets?pageSize=3").stream().limit(7).map(dataset -> dataset.get("id").asString()))
        .containsExactly("xor", "bar-circle", "u-shape", "two-spirals", "mackey-glass", "iris", "glass");
    api.delete("/datasets/iris").expect(409);
  }

  @Test
  void anUploadIsProfiledPreviewedDownloadedAndDeleted() {
    byte[] file = TABLE.getBytes(UTF_16);
    Api.Reply reply = api.post("/datasets?name=" + name, file).expect(201);
    JsonNode dataset = reply.json();
    String path = "/datasets/" + dataset.get("id").asString();

    assertThat(reply.header("Location")).endsWith(path);
    assertThat(dataset.at("/reading/separator").asString()).isEqualTo(";");
    assertThat(dataset.at("/columns/0/missing").asInt()).isEqualTo(1);
    assertThat(dataset.at("/columns/0/numbers/max").asDouble()).isEqualTo(4.5);
    assertThat(dataset.at("/columns/1/counts").toString())
        .isEqualTo("[{\"value\":\"elm\",\"rows\":3},{\"value\":\"oak\",\"rows\":1}]");
    assertThat(dataset.at("/file/sha256").asString()).isEqualTo(DigestUtils.sha256Hex(file));
    assertThat(api.get("/datasets/" + name).json()).isEqualTo(dataset);
    assertThat(api.items(path + "/rows?pageSize=1&from=2")).map(JsonNode::toString).containsExactly(
        "{\"row\":2,\"cells\":{\"size\":null,\"kind\":\"elm\"}}",
        "{\"row\":3,\"cells\":{\"size\":4.5,\"kind\":\"elm\"}}");
    assertThat(api.get(path + "/file").expect(200).bytes()).isEqualTo(file);

    api.post("/datasets?name=" + name, TABLE).expect(409);
    api.delete(path).expect(204);
    api.get(path).expect(404);
    assertThat(jdbc.sql("select count(*) from dataset_block where dataset_id = ?").param(dataset.get("id").asString())
        .query(Long.class).single()).isZero();
  }

  @Test
  void aDataSetOutlivesItsExperiments() {
    api.post("/datasets?name=" + name, TABLE).expect(201);
    String experiment = api.submit("""
        {"problems": [{"dataset": "%s"}], "arms": [{"algorithm": "mlp", "epochs": 5}], "repetitions": 1}"""
        .formatted(name));

    assertThat(api.await(experiment).get("state").asString()).isEqualTo("succeeded");
    api.delete("/datasets/" + name).expect(409);
    api.delete("/experiments/" + experiment).expect(204);
    api.delete("/datasets/" + name).expect(204);
  }

  @Test
  void multipartGivesTheSameTable() {
    String body =
        "--b\r\nContent-Disposition: form-data; name=\"%s\"; filename=\"t.csv\"\r\n\r\n" + TABLE + "\r\n--b--\r\n";
    String[] type = {"Content-Type", "multipart/form-data; boundary=b"};

    assertThat(api.post("/datasets", body.formatted("file"), type).expect(201).json().get("hash"))
        .isEqualTo(api.post("/datasets", TABLE).expect(201).json().get("hash"));
    assertThat(api.post("/datasets", body.formatted("data"), type).expect(400).badFields()).containsExactly("file");
  }

  @Test
  void parametersSettleTheReading() {
    JsonNode dataset = api.post("/datasets?separator=semicolon&header=false&decimal=comma&skipLines=1,3-4"
        + "&missing=-200,0&type=column2:category", "a;b\n1,234;7\nx\ny\n-200;8\n").expect(201).json();

    assertThat(dataset.get("rows").asInt()).isEqualTo(2);
    assertThat(dataset.at("/columns/0/numbers/min").asDouble()).isEqualTo(1.234);
    assertThat(dataset.at("/columns/1/type").asString()).isEqualTo("category");
  }

  @Test
  void aBadParameterIsNamed() {
    for (String query : List.of("seperator=x", "separator=ab", "header=maybe", "decimal=dot", "dateOrder=dmy",
        "encoding=klingon", "skipLines=3-1", "type=size", "type=mass:number", "name=%20", "name=a/b", "name=..",
        "name=a%3Bb",
        "quote=back", "clock=s", "firstYear=50", "unevenRows=pad", "keepLines=x")) {
      assertThat(api.post("/datasets?" + query, TABLE).expect(400).badFields())
          .containsExactly(query.substring(0, query.indexOf('=')));
    }
  }

  @Test
  void aRefusedUploadStoresNothing() {
    long blocks = blocks();
    Api.Reply reply = api.post("/datasets?name=" + name, numbers(40_000) + "1,2,oops\n").expect(400);

    assertThat(reply.text()).contains("line 40002, column 3");
    api.get("/datasets/" + name).expect(404);
    assertThat(blocks()).isEqualTo(blocks);
  }

  @Test
  void aTableOfManyBlocksComesBackWhole() {
    String table = numbers(100_000);
    String id = api.post("/datasets", table).expect(201).json().get("id").asString();

    assertThat(api.get("/datasets/" + id + "/file").bytes()).isEqualTo(table.getBytes(UTF_8));
    assertThat(api.get("/datasets/" + id + "/rows?from=16383&pageSize=2").json().findValuesAsString("a"))
        .containsExactly("16383.1", "16384.1");
    TableSpec resolved = problems.resolve(TableSpec.of(id));
    PreparedTable prepared = problems.prepare(resolved, 1, new Encoding(Encoding.Scaling.RANGE, false));
    int[] rows = problems.rows(resolved, 1).test();
    assertThat(IntStream.range(0, rows.length))
        .allMatch(i -> prepared.data().test().targets()[rows[i] % 3][i] == 1);
  }

  @Test
  void aTableThatIsReadTwiceKeepsOnlyTheSecondReading() {
    // The last row shows that the points of all the others, which fill more than a block, stand for thousands.
    String table = "a\tb\n" + "1.250\t1\n".repeat(40_000) + "2,5\t0\n";
    String path = "/datasets/" + api.post("/datasets", table).expect(201).json().get("id").asString();

    assertThat(api.get(path + "/rows?pageSize=1").json().findValuesAsString("a")).containsExactly("1250");
    assertThat(api.get(path + "/rows?from=39999").json().findValuesAsString("a")).containsExactly("1250", "2.5");
    assertThat(api.get(path + "/file").bytes()).isEqualTo(table.getBytes(UTF_8));
  }

  @Test
  void aNameThatIsAcceptedCanBeLookedUp() {
    String odd = URLEncoder.encode("Bäume #1? (a+b) & \"c\"... " + name + ".csv", UTF_8).replace("+", "%20");

    assertThat(api.post("/datasets?name=" + odd, TABLE).expect(201).json())
        .isEqualTo(api.get("/datasets/" + odd).expect(200).json());
  }

  @Test
  void aSuspectedMarkerIsSettledByReadingTheStoredFileAgain() {
    String problem = """
        {"problems": [{"dataset": "%s", "targets": ["co"]}], "arms": [{"algorithm": "mlp"}]}""";
    api.post("/datasets?skipLines=2&name=" + name, Cases.file("minus-200.csv")).expect(201);
    Api.Reply refusal = api.post("/experiments?validateOnly=true", problem.formatted(name)).expect(400);
    assertThat(refusal.badFields()).containsExactly("problems[0].targets");

    for (String parameter : List.of("missing", "notMissing")) {
      String advice = Cases.advice(refusal.json().at("/errors/0/message").asString(), parameter);
      JsonNode again = api.post("/datasets/" + name + "/readings?" + advice, "").expect(201).json();

      assertThat(again.get("rows").asInt()).isEqualTo(119);
      assertThat(again.at("/columns/1/missing").asInt()).isEqualTo(parameter.equals("missing") ? 22 : 0);
      assertThat(again.at("/options/" + parameter + "/0").asString()).isEqualTo("-200");
      api.post("/experiments?validateOnly=true", problem.formatted(again.get("id").asString())).expect(200);
    }
    assertThat(api.post("/datasets/" + name + "/readings?skipLines=", "").expect(201).json().get("rows").asInt())
        .isEqualTo(120);
  }

  @Test
  void aModelPredictsFromEachFormat() {
    api.post("/datasets?name=" + name, Cases.file("table.parquet")).expect(201);
    String model = api.run("""
        {"problems": [{"dataset": "%s"}], "arms": [{"algorithm": "mlp", "epochs": 5}], "repetitions": 1}"""
        .formatted(name)).getFirst().at("/result/modelId").asString();
    String path = "/models/" + model + "/predictions";
    JsonNode expected = api.post(path, Cases.file("table.json")).expect(200).json().get("predictions");
    byte[] lines = new String(Cases.file("table.json"), UTF_8).replaceAll("[\\[\\]]", "").replace("},", "}\n")
        .getBytes(UTF_8);

    assertThat(expected).hasSize(40);
    assertThat(Stream.concat(Stream.of("table.csv.gz", "table.zip", "table.parquet", "table.arff").map(Cases::file),
        Stream.of(lines))).allSatisfy(
            file -> assertThat(api.post(path, file).expect(200).json().get("predictions"))
                .isEqualTo(expected));
  }

  @Test
  void wordsComeBackFromAnyPlaceInTheirBlocks() {
    IntFunction<String> word = row -> row % 5 == 0 ? "" : "wörd " + row + "x".repeat(row % 50);
    String table = IntStream.range(0, 17_000).mapToObj(row -> row % 7 + "," + word.apply(row) + "\n")
        .collect(Collectors.joining("", "n,w\n", ""));
    String path = "/datasets/" + api.post("/datasets", table).expect(201).json().get("id").asString();

    assertThat(api.items(path + "/rows?from=15900&pageSize=700")).map(row -> row.at("/cells/w").asString(""))
        .isEqualTo(IntStream.range(15_900, 17_000).mapToObj(word).toList());
  }

  @Test
  void aFileOnItsWayHasNoNameThatCouldOutliveTheNode() throws IOException {
    assumeTrue(Files.isDirectory(Path.of("/proc/self/fd")), "needs Linux");
    try (SpooledFile _ = SpooledFile.of(new ByteArrayInputStream(new byte[10]));
        Stream<Path> open = Files.list(Path.of("/proc/self/fd"))) {
      assertThat(open.map(DatasetApiTest::target).filter(target -> target.contains(".upload"))).isNotEmpty()
          .allMatch(target -> target.endsWith("(deleted)"));
    }
  }

  private static String target(Path link) {
    try {
      return Files.readSymbolicLink(link).toString();
    } catch (IOException _) {
      return "closed meanwhile";
    }
  }

  private long blocks() {
    return jdbc.sql("select count(*) from dataset_block").query(Long.class).single();
  }

  private static String numbers(int rows) {
    return IntStream.range(0, rows).mapToObj(row -> row + ".1," + row % 7 + "," + row % 3 + "\n")
        .collect(Collectors.joining("", "a,b,c\n", ""));
  }
}
