package dev.neurogrove.models;

import dev.neurogrove.engine.network.Network;
import dev.neurogrove.platform.memory.MemoryBudget;
import dev.neurogrove.platform.memory.SharedCache;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.problems.coding.Preprocessing;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** Models are written with the end of their run, in its statement, and read here. */
@Repository
public class ModelStore {

  /** The document's text is in memory beside what is parsed from it. */
  private static final int PEAK_PER_BYTE = 2;

  private final JdbcClient jdbc;
  private final JsonMapper json;
  private final SharedCache<UUID, LoadedModel> loaded;

  ModelStore(JdbcClient jdbc, JsonMapper json, MemoryBudget budget) {
    this.jdbc = jdbc;
    this.json = json;
    loaded = budget.newCache();
  }

  /** Part of a statement: inserts models for the run whose {@code id} the named relation holds. */
  public static String insert(String run) {
    return """
        insert into model (id, run_id, functions, document)
        select unnest(:modelIds::uuid[]), id, unnest(:functions::text[]), unnest(:documents::text[]) from\s""" + run;
  }

  /** Models that are ready for {@link #insert}, with the parameters that it needs. */
  public record Unsaved(List<UUID> ids, Map<String, Object> parameters) {

    public static final Unsaved NONE = of(new UUID[0], new String[0], new String[0]);

    private static Unsaved of(UUID[] ids, String[] functions, String[] documents) {
      return new Unsaved(List.of(ids), Map.of("modelIds", ids, "functions", functions, "documents", documents));
    }
  }

  /** A run's networks as one model each, in the same order. */
  public Unsaved prepare(UUID runId, List<Network> networks, Preprocessing preprocessing, Provenance provenance) {
    UUID[] ids = networks.stream().map(_ -> UUID.randomUUID()).toArray(UUID[]::new);
    String[] documents = new String[ids.length];
    for (int i = 0; i < ids.length; i++) {
      documents[i] = json.writeValueAsString(
          new LoadedModel(Model.FORMAT_VERSION, ids[i], runId, provenance, preprocessing, networks.get(i)).document());
    }
    String[] functions = networks.stream().map(FunctionCounts::of).map(json::writeValueAsString).toArray(String[]::new);
    return Unsaved.of(ids, functions, documents);
  }

  /** By model id, without reading the networks. */
  public Map<UUID, FunctionCounts> functions(Collection<UUID> ids) {
    Map<UUID, FunctionCounts> counts = new HashMap<>();
    jdbc.sql("select id, functions from model where id = any(?)").param(ids.toArray(UUID[]::new)).query(row -> {
      counts.put(row.getObject("id", UUID.class), json.readValue(row.getString("functions"), FunctionCounts.class));
    });
    return counts;
  }

  /** The model, which counts against the node's memory until the current request has been answered. */
  public LoadedModel load(UUID id) {
    // Another node may have deleted a model that is still cached here.
    long bytes = jdbc.sql("select octet_length(document) from model where id = ?").param(id).query(Long.class)
        .optional().orElseThrow(() -> ApiException.notFound("model", id));
    return loaded.get(id, "Loading this model", memory -> {
      memory.resize(PEAK_PER_BYTE * bytes);
      LoadedModel model = LoadedModel.of(read(id));
      memory.resize(model.bytes());
      return model;
    }).untilAnswered();
  }

  private Model read(UUID id) {
    byte[] document = jdbc.sql("select document from model where id = ?").param(id).query((row, _) -> row.getBytes(1))
        .optional().orElseThrow(() -> ApiException.notFound("model", id));
    int version = json.readerFor(Integer.class).at("/formatVersion")
        .without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS).readValue(document);
    if (version > Model.FORMAT_VERSION) {
      throw ApiException.conflict("Model " + id + " is stored in format " + version + ", and this version of "
          + "Neurogrove reads formats up to " + Model.FORMAT_VERSION + ".");
    }
    return json.readValue(document, Model.class);
  }
}
