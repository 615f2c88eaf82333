package dev.neurogrove.faults;
import static dev.neurogrove.support.Bodies.ENDLESS;
import static dev.neurogrove.support.Bodies.QUICK;
import static dev.neurogrove.support.Bodies.onIris;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.neurogrove.support.Api;
import dev.neurogrove.support.Api.Reply;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The embedded database on a disk of its own, which uploads fill, and then another program. */
class FullDiskIT {

  private static final String TABLE =
      new Random(1).doubles(1_000_000).mapToObj(Double::toString).collect(Collectors.joining("\n", "x\n", ""));

  @Test
  void refusesInTimeKeepsReadsAndDeletesAndRecovers(@TempDir Path folder) throws Exception {
    try (SmallDisk disk = SmallDisk.mount(folder.resolve("disk"), 440);
        Node node = new Node("full-disk", Node.QUICK_START, "--neurogrove.data-dir=" + disk.root(),
            "--neurogrove.worker.threads=1", "--neurogrove.worker.checkpoint-interval=100ms")) {
      Api api = node.ready().api;
      await().until(() -> disk.root().resolve("postgres/ballast").toFile().length() == 48 << 20);
      String finished = api.run(onIris(1, QUICK)).getFirst().get("experimentId").asString();
      List<String> stored = new ArrayList<>();
      // A retry may rightly succeed, since the server gives the disk back some of its log now and then.
      for (int refusalsInARow = 0; refusalsInARow < 4;) {
        Reply upload = api.post("/datasets", TABLE);
        if (upload.status() == 507) {
          assertThat(upload.text()).contains("MB left", "/storage");
          refusalsInARow++;
          // Long enough for the pages of the refused upload to be found free.
          Thread.sleep(700);
        } else {
          stored.add(upload.expect(201).json().get("id").asString());
          refusalsInARow = 0;
        }
      }
      assertThat(stored).hasSizeGreaterThan(2);
      // Until its next checkpoint the log may be several segments past its limit, which is what the reserve is for.
      long logPastLimit = Math.max(0, Arrays.stream(disk.root().resolve("postgres/data/pg_wal").toFile().listFiles())
          .mapToLong(File::length).sum() - (32 << 20));
      assertThat((logPastLimit + Files.getFileStore(disk.root()).getUsableSpace()) >> 20)
          .as("MB that the tables leave of a reserve of 128")
          .isGreaterThan(90);
      assertThat(api.get("/storage").expect(200).json().at("/datasets/0/bytes").asLong())
          .isGreaterThan(TABLE.length());

      // These lie in the middle of their table's file, so the disk gets nothing back.
      api.delete("/datasets/" + stored.get(0)).expect(204);
      api.delete("/datasets/" + stored.get(1)).expect(204);
      awaitUpload(api);
      // All of them, since the last alone may free less than the log is past its limit.
      api.items("/datasets").stream().map(dataset -> dataset.get("id").asString()).filter(id -> id.length() == 36)
          .forEach(id -> api.delete("/datasets/" + id).expect(204));
      // Until the vacuum has given their pages back, it writes much log, and the disk may be full again at any moment.
      api.until("/storage",
          storage -> !storage.get("full").asBoolean() && storage.get("databaseBytes").asLong() < 2L * TABLE.length());

      String run = api.firstRun(api.submit(onIris(1, ENDLESS.replace("100, 100", "3"))));
      api.until(run, each -> each.get("generations").asInt() > 0);
      disk.fill();
      api.post("/datasets", TABLE).expect(507);
      api.post("/experiments", onIris(1, QUICK)).expect(507);
      JsonNode paused = api.until(run, each -> each.get("state").asString().equals("queued"));
      api.get("/experiments/" + finished + "/summary").expect(200);
      api.delete("/experiments/" + finished).expect(204);

      disk.free();
      api.until(run, each -> each.get("generations").asInt() > paused.get("generations").asInt());
      awaitUpload(api);
      assertThat(node.log()).doesNotContain("has stopped");
    }
  }

  private static void awaitUpload(Api api) {
    await().atMost(Node.PATIENCE).until(() -> api.post("/datasets", TABLE).status(), status -> status == 201);
  }
}
