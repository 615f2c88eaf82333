package dev.neurogrove.datasets;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.neurogrove.datasets.reading.format.ReadOptions;
import dev.neurogrove.datasets.reading.format.SpooledFile;
import dev.neurogrove.datasets.store.Datasets;
import dev.neurogrove.datasets.store.StoredBlocks;
import dev.neurogrove.datasets.store.Uploads;
import dev.neurogrove.datasets.table.Dataset;
import dev.neurogrove.datasets.table.Reading;
import dev.neurogrove.platform.memory.MemoryBudget;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.platform.web.Page;
import dev.neurogrove.platform.web.PageQuery;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.media.SchemaProperty;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(DatasetController.PATH)
@Tag(name = "Data sets", description = "Stored tables: the built-in ones and uploads. A path takes an id or a name.")
class DatasetController {

  static final String PATH = "/api/v1/datasets";

  private final Datasets datasets;
  private final Uploads uploads;
  private final StoredBlocks blocks;
  private final Preview preview;
  private final MemoryBudget budget;

  DatasetController(Datasets datasets, Uploads uploads, StoredBlocks blocks, Preview preview, MemoryBudget budget) {
    this.datasets = datasets;
    this.uploads = uploads;
    this.blocks = blocks;
    this.preview = preview;
    this.budget = budget;
  }

  @PostMapping
  @ResponseStatus(HttpStatus.CREATED)
  @Operation(summary = "Upload a table",
      description = "CSV, TSV, whitespace-separated text, xlsx, Parquet, JSON records, JSON Lines, ARFF or a PROBEN1 "
          + ".dt file, as it is or in gzip or zip, "
          + "of up to 200 MB, 2,000,000 rows and 2,000 columns. The format is read from the content. No parameter is "
          + "needed unless the answer asks for one. The file may also be sent as the whole body.")
  // Generated Java clients send a file rightly only as a part, and only if that is the one content type.
  @RequestBody(required = true, content = @Content(mediaType = MediaType.MULTIPART_FORM_DATA_VALUE,
      schemaProperties = @SchemaProperty(name = "file", schema = @Schema(type = "string", format = "binary"))))
  ResponseEntity<Dataset> uploadDataset(DatasetName name, FileParameters file, CellParameters cells,
      HttpServletRequest request) throws IOException {
    return created(uploads.upload(name.checked(), () -> RequestFile.spool(request), ReadOptions.of(sent(request))),
        request);
  }

  @PostMapping("/{id}/readings")
  @ResponseStatus(HttpStatus.CREATED)
  @Operation(summary = "Read a data set's file again with other parameters, as a new data set",
      description = "The `options` of the old data set hold, but for those that are sent. An empty value takes one back.")
  ResponseEntity<Dataset> readDatasetAgain(@PathVariable String id, DatasetName name, FileParameters file,
      CellParameters cells, HttpServletRequest request) throws IOException {
    Dataset old = datasets.get(id);
    Map<String, List<String>> options = new HashMap<>(old.givenOptions());
    Map<String, List<String>> sent = sent(request);
    // Calling a marker real takes back the earlier word that it is missing.
    options.computeIfPresent("missing", (_, markers) -> markers.stream()
        .filter(marker -> !sent.getOrDefault("notMissing", List.of()).contains(marker)).toList());
    options.putAll(sent);
    return created(uploads.upload(name.checked(), () -> SpooledFile.of(file(old)), ReadOptions.of(options)), request);
  }

  private static Map<String, List<String>> sent(HttpServletRequest request) {
    return FileParameters.sent(request, FileParameters.class, CellParameters.class);
  }

  private static ResponseEntity<Dataset> created(Dataset dataset, HttpServletRequest request) {
    return ResponseEntity.created(URI.create(request.getContextPath() + PATH + "/" + dataset.id())).body(dataset);
  }

  private InputStream file(Dataset dataset) {
    budget.reserve(Math.min(StoredBlocks.FETCHED_BYTES, 3 * dataset.file().bytes()), "This file").untilAnswered();
    return blocks.file(dataset);
  }

  @GetMapping
  @Operation(summary = "List the data sets, oldest first")
  Page<Dataset> listDatasets(PageQuery query) {
    return datasets.list(query);
  }

  @GetMapping("/{id}")
  @Operation(summary = "Read a data set: how its file was read, and a profile of each column")
  Dataset getDataset(@PathVariable String id) {
    return datasets.get(id);
  }

  @GetMapping("/{id}/rows")
  @Operation(summary = "Preview a data set's rows as they were read")
  Page<Preview.Row> listDatasetRows(@PathVariable String id, PageQuery query,
      @Parameter(description = "The first row of the first page, counted from 0.")
      @RequestParam(defaultValue = "0") int from) {
    if (from < 0) {
      throw ApiException.invalid("from", "must not be negative");
    }
    return preview.page(datasets.get(id), query, from);
  }

  @GetMapping("/{id}/file")
  @Operation(summary = "Download a data set's file, byte for byte as it was uploaded")
  @ApiResponse(responseCode = "200", content = @Content(mediaType = MediaType.APPLICATION_OCTET_STREAM_VALUE,
      schema = @Schema(type = "string", format = "binary")))
  void downloadDataset(@PathVariable String id, HttpServletResponse response) throws IOException {
    Dataset dataset = datasets.get(id);
    InputStream content = file(dataset);
    response.setContentType(MediaType.APPLICATION_OCTET_STREAM_VALUE);
    response.setContentLengthLong(dataset.file().bytes());
    response.setHeader(HttpHeaders.CONTENT_DISPOSITION,
        ContentDisposition.attachment().filename(fileName(dataset), UTF_8).build().toString());
    content.transferTo(response.getOutputStream());
  }

  @DeleteMapping("/{id}")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  @Operation(summary = "Delete an upload", description = "Answers 409 while an experiment uses it.")
  void deleteDataset(@PathVariable String id) {
    datasets.delete(datasets.get(id));
  }

  private static String fileName(Dataset dataset) {
    Reading reading = dataset.reading();
    String extension = "zip".equals(reading.compression()) ? ".zip" : switch (reading.format()) {
      case "text" -> ".csv";
      case "proben1" -> ".dt";
      default -> "." + reading.format();
    } + (reading.compression() == null ? "" : ".gz");
    String stem = dataset.name().replaceAll("[^\\p{L}\\p{N}._ -]", "_");
    return stem.endsWith(extension) ? stem : stem + extension;
  }
}
