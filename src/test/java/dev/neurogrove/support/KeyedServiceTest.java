package dev.neurogrove.support;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;

/** As {@link ServiceTest}, but the service has API keys, and each test starts with no experiment. */
@SpringBootTest(webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT, properties = {
    "neurogrove.worker.threads=2", "neurogrove.api-keys.write=" + KeyedServiceTest.WRITE,
    "neurogrove.api-keys.read=" + KeyedServiceTest.READ})
public abstract class KeyedServiceTest {

  public static final String WRITE = "the-write-key-of-the-clients";
  public static final String READ = "the-read-key-of-the-clients";

  protected Api api;

  @LocalServerPort
  protected int port;

  @DynamicPropertySource
  static void nameDatabase(DynamicPropertyRegistry properties) {
    TestDatabase.create("keyed").register(properties);
  }

  protected static String[] bearer(String key) {
    return new String[]{"Authorization", "Bearer " + key};
  }

  @BeforeEach
  void connect() {
    api = new Api(port);
  }

  @AfterEach
  void deleteExperiments() {
    api.get("/experiments", bearer(READ)).json().get("items").forEach(experiment -> api
        .send("DELETE", "/experiments/" + experiment.get("id").asString(), new byte[0], bearer(WRITE)).expect(204));
  }
}
