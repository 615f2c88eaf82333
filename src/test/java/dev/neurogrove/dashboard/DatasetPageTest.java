package dev.neurogrove.dashboard;

import static dev.neurogrove.support.Bodies.QUICK;
import static dev.neurogrove.support.Bodies.json;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class DatasetPageTest extends PageTest {

  @Test
  void appliesSeveralMarkersAndGivesOptionsToOneFileAlone() throws IOException {
    String table = "a,b\n1,-200\n2,-999\n3,5\n4,6\n5,8\n";
    open("/datasets");
    browser.click("main", "Name and reading options");
    browser.type(field("missing"), "-200, -999");
    browser.type(field("skipLines"), "6");
    choose(write("with-options.csv", table), write("without-options.csv", table));
    browser.awaitText(card("Uploaded"), "with-options", "without-options");

    JsonNode with = dataset("with-options");
    assertThat(with.get("rows").asInt()).isEqualTo(4);
    assertThat(with.at("/columns/1/missing").asInt()).isEqualTo(2);
    JsonNode without = dataset("without-options");
    assertThat(without.get("rows").asInt()).isEqualTo(5);
    assertThat(without.at("/columns/1/missing").asInt()).isZero();

    browser.click(card("Uploaded"), "with-options");
    browser.awaitText(card("How it was read"), "Lines to skip: 6", "-200", "-999");
  }

  @Test
  void uploadsAFileThatIsDroppedDuringAnUpload() {
    open("/datasets");
    browser.awaitText(".dropzone");
    browser.script("""
        for (const name of ['dropped-first.csv', 'dropped-meanwhile.csv']) {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File(['a,b\\n1,2\\n3,5\\n'], name));
          document.querySelector('h1').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
        }""");
    browser.awaitText(card("Uploaded"), "dropped-first", "dropped-meanwhile");
  }

  @Test
  void aRefusalPointsAtTheFieldAndItsAdviceWorks() throws IOException {
    open("/datasets");
    choose(write("advised.csv", "a,b\n1,2\n3\n4,5\n6,7\n"));
    assertThat(browser.awaitText("form .field-error", "3 has 1 cell")).doesNotContain("=");
    browser.expectRefusals("400");
    browser.click("form", "Lines to skip: 3");
    browser.awaitValue("form " + field("skipLines"), "3");
    browser.loseNextAnswer();
    browser.click("form", "Upload");
    browser.awaitText("form", "does not answer");
    browser.click("form", "Upload");

    browser.awaitText(".page-head", "advised", "3 rows");
    assertThat(api.items("/datasets")).filteredOn(each -> each.get("name").asString().startsWith("advised")).hasSize(1);
  }

  @Test
  void asksForAFileAgainThatWasMendedAfterARefusal() throws IOException {
    Path file = write("short-row.csv", "a,b\n1,2\n3\n4,5\n");
    Files.setLastModifiedTime(file, FileTime.fromMillis(1_000_000_000_000L));
    open("/datasets");
    choose(file);
    browser.awaitText("form", "3 has 1 cell");
    browser.expectRefusals("400");
    Files.writeString(file, "a,b\n1,2\n3,9\n4,5\n");
    browser.click("form", "Upload");
    browser.awaitText("form", "Choose it again");
    choose(file);
    browser.awaitText("h1", "short-row");
  }

  @Test
  void leadsFromAProblemsRefusalToReadingASuspectedMarkerAgain() {
    upload("suspect", row -> "%s,%d\n".formatted(row % 10 == 0 ? "-200" : 10 + row * 37 % 100 / 10.0, row * 7 % 31));
    open("/new?dataset=suspect");
    assertThat(browser.awaitText(".field-error", "-200")).doesNotContain("=", "POST");
    browser.click(".field-error", "Markers of a missing cell: -200");
    browser.expectRefusals("400");
    browser.awaitText(card("Columns"), "-200 may mark a missing cell");
    browser.awaitValue(field("missing"), "-200");
    browser.click("form", "Read again");

    browser.awaitText("h1", "suspect 2");
    assertThat(dataset("suspect%202").at("/columns/0/missing").asInt()).isEqualTo(20);
    assertThat(dataset("suspect").at("/columns/0/missing").asInt()).isZero();
  }

  @Test
  void namesTheExperimentsThatUseADataSetAndWhatIsStored() {
    upload("in-use", row -> "%d,%d\n".formatted(row * 7 % 23, row % 2));
    String id = api.submit(json("{'name': 'its user', 'problems': [{'dataset': 'in-use'}], 'arms': [" + QUICK + "]}"));
    api.await(id);
    open("/storage");
    // The page lists the largest, and other tests store theirs in the same database.
    JsonNode stored = api.get("/storage").expect(200).json();
    browser.awaitText(card("Experiments"), stored.at("/experiments/0/name").asString(), "kB");
    browser.awaitText(card("Data sets"), stored.at("/datasets/0/name").asString());
    open("/datasets/" + dataset("in-use").get("id").asString());
    browser.click(".page-head", "Delete");
    browser.click("dialog", "its user");
    assertThat(shownExperiment().get("id").asString()).isEqualTo(id);
    browser.awaitTrue("!document.querySelector('dialog')");
  }

  private Path write(String name, String content) throws IOException {
    return Files.writeString(folder.resolve(name), content);
  }

  private void choose(Path... files) {
    browser.send("[type=file]", Arrays.stream(files).map(Path::toString).collect(joining("\n")));
  }

  private void upload(String name, IntFunction<String> row) {
    api.post("/datasets?name=" + name, IntStream.range(0, 200).mapToObj(row).collect(joining("", "a,b\n", "")))
        .expect(201);
  }

  private JsonNode dataset(String name) {
    return api.get("/datasets/" + name).expect(200).json();
  }
}
