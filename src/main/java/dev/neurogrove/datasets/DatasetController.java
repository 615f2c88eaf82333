package dev.neurogrove.datasets;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.neurogrove.datasets.reading.ReadOptions;
import dev.neurogrove.datasets.store.Datasets;
import dev.neurogrove.datasets.store.Uploads;
import dev.neurogrove.datasets.table.Dataset;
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

  DatasetController(Datasets datasets, Uploads uploads) {
    this.datasets = datasets;
    this.uploads = uploads;
  }

  @PostMapping
  @ResponseStatus(HttpStatus.CREATED)
  @Operation(summary = "Upload a table",
      description = "CSV, TSV, whitespace-separated text, xlsx or a PROBEN1 .dt file, "
          + "of up to 200 MB, 2,000,000 rows and 2,000 columns. The format is read from the content. No parameter is "
          + "needed unless the answer asks for one. The file may also be sent as the whole body.")
  // Generated Java clients send a file rightly only as a part, and only if that is the one content type.
  @RequestBody(required = true, content = @Content(mediaType = MediaType.MULTIPART_FORM_DATA_VALUE,
      schemaProperties = @SchemaProperty(name = "file", schema = @Schema(type = "string", format = "binary"))))
  ResponseEntity<Dataset> uploadDataset(UploadParameters parameters, HttpServletRequest request) throws IOException {
    UploadParameters.refuseUnknown(request.getParameterMap().keySet());
    ReadOptions options = parameters.options(request.getParameterMap());
    try (InputStream content = RequestFile.open(request)) {
      Dataset dataset = uploads.upload(parameters.checkedName(), content, options);
      return ResponseEntity.created(URI.create(request.getContextPath() + PATH + "/" + dataset.id())).body(dataset);
    }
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
    return Preview.page(datasets, datasets.get(id), query, from);
  }

  @GetMapping("/{id}/file")
  @Operation(summary = "Download a data set's file, byte for byte as it was uploaded")
  @ApiResponse(responseCode = "200", content = @Content(mediaType = MediaType.APPLICATION_OCTET_STREAM_VALUE,
      schema = @Schema(type = "string", format = "binary")))
  void downloadDataset(@PathVariable String id, HttpServletResponse response) throws IOException {
    Dataset dataset = datasets.get(id);
    response.setContentType(MediaType.APPLICATION_OCTET_STREAM_VALUE);
    response.setContentLengthLong(dataset.file().bytes());
    response.setHeader(HttpHeaders.CONTENT_DISPOSITION,
        ContentDisposition.attachment().filename(fileName(dataset), UTF_8).build().toString());
    datasets.download(dataset, response.getOutputStream());
  }

  @DeleteMapping("/{id}")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  @Operation(summary = "Delete an upload", description = "Answers 409 while an experiment uses it.")
  void deleteDataset(@PathVariable String id) {
    datasets.delete(datasets.get(id));
  }

  private static String fileName(Dataset dataset) {
    String extension = switch (dataset.reading().format()) {
      case "xlsx" -> ".xlsx";
      case "proben1" -> ".dt";
      default -> ".csv";
    };
    String stem = dataset.name().replaceAll("[^\\p{L}\\p{N}._ -]", "_");
    return stem.endsWith(extension) ? stem : stem + extension;
  }
}
