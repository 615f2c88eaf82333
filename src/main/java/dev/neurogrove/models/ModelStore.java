package dev.neurogrove.models;

import dev.neurogrove.datasets.coding.Preprocessing;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.platform.ApiException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** Each call is one statement, in the caller's transaction if there is one. */
@Repository
public class ModelStore {

  private final JdbcClient jdbc;
  private final JsonMapper json;

  ModelStore(JdbcClient jdbc, JsonMapper json) {
    this.jdbc = jdbc;
    this.json = json;
  }

  /** Saves a run's networks as one model each, and returns their ids in the same order. */
  public List<UUID> save(UUID runId, List<Network> networks, Preprocessing preprocessing, Provenance provenance) {
    UUID[] ids = networks.stream().map(_ -> UUID.randomUUID()).toArray(UUID[]::new);
    String[] documents = new String[ids.length];
    for (int i = 0; i < ids.length; i++) {
      documents[i] = json.writeValueAsString(
          new Model(Model.FORMAT_VERSION, ids[i], runId, provenance, preprocessing, NeuronList.of(networks.get(i))));
    }
    String[] functions = networks.stream().map(FunctionCounts::of).map(json::writeValueAsString).toArray(String[]::new);
    jdbc.sql("""
        insert into model (id, run_id, functions, document)
        select unnest(?::uuid[]), ?, unnest(?::text[]), unnest(?::text[])""")
        .param(ids).param(runId).param(functions).param(documents).update();
    return List.of(ids);
  }

  /** By model id, without reading the networks. */
  public Map<UUID, FunctionCounts> functions(Collection<UUID> ids) {
    Map<UUID, FunctionCounts> counts = new HashMap<>();
    jdbc.sql("select id, functions from model where id = any(?)").param(ids.toArray(UUID[]::new)).query(row -> {
      counts.put(row.getObject("id", UUID.class), json.readValue(row.getString("functions"), FunctionCounts.class));
    });
    return counts;
  }

  Model load(UUID id) {
    String document = jdbc.sql("select document from model where id = ?").param(id).query(String.class).optional()
        .orElseThrow(() -> ApiException.notFound("model", id));
    int version = json.readerFor(Integer.class).at("/formatVersion")
        .without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS).readValue(document);
    if (version != Model.FORMAT_VERSION) {
      throw ApiException.conflict("Model " + id + " is stored in format " + version + ", and this version of "
          + "Neurogrove reads format " + Model.FORMAT_VERSION + ".");
    }
    return json.readValue(document, Model.class);
  }
}
