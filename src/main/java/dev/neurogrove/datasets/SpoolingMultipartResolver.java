package dev.neurogrove.datasets;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.neurogrove.datasets.reading.format.SpooledFile;
import dev.neurogrove.platform.web.ApiException;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.IOUtils;
import org.apache.tomcat.util.http.fileupload.FileItemIterator;
import org.apache.tomcat.util.http.fileupload.FileItemStream;
import org.apache.tomcat.util.http.fileupload.FileUpload;
import org.apache.tomcat.util.http.fileupload.FileUploadException;
import org.apache.tomcat.util.http.fileupload.MultipartStream;
import org.apache.tomcat.util.http.fileupload.servlet.ServletRequestContext;
import org.springframework.stereotype.Component;
import org.springframework.util.LinkedMultiValueMap;
import org.springframework.util.StringUtils;
import org.springframework.web.multipart.MultipartException;
import org.springframework.web.multipart.MultipartHttpServletRequest;
import org.springframework.web.multipart.MultipartResolver;
import org.springframework.web.multipart.support.DefaultMultipartHttpServletRequest;
import org.springframework.web.servlet.DispatcherServlet;

/**
 * Streams the file of a multipart request into a {@link SpooledFile}. Tomcat would write it to a file of its own first,
 * which outlives a node that is killed.
 */
@Component(DispatcherServlet.MULTIPART_RESOLVER_BEAN_NAME)
class SpoolingMultipartResolver implements MultipartResolver {

  static final String FILE = SpooledFile.class.getName();

  private static final int MOST_PARTS = 200;
  private static final int LONGEST_FIELD = 1 << 13;

  @Override
  public boolean isMultipart(HttpServletRequest request) {
    return StringUtils.startsWithIgnoreCase(request.getContentType(), "multipart/");
  }

  @Override
  public MultipartHttpServletRequest resolveMultipart(HttpServletRequest request) {
    Map<String, String[]> fields = new LinkedHashMap<>();
    try {
      // The parts' headers come on top of the file.
      SpooledFile.refuseTooLarge(request.getContentLengthLong() - (1 << 20));
      FileItemIterator parts = new FileUpload().getItemIterator(new ServletRequestContext(request));
      for (int count = 0; parts.hasNext(); count++) {
        if (count == MOST_PARTS) {
          throw ApiException.tooLarge("A multipart request may have " + MOST_PARTS + " parts.");
        }
        take(parts.next(), request, fields);
      }
      return new DefaultMultipartHttpServletRequest(request, new LinkedMultiValueMap<>(), fields, Map.of());
    } catch (IOException | RuntimeException failure) {
      discardFile(request);
      throw switch (failure) {
        case FileUploadException _,MultipartStream.MalformedStreamException _,FileItemStream.ItemSkippedException _,IllegalArgumentException _ ->
          new MultipartException("The parts are not well-formed", failure);
        case IOException other -> new UncheckedIOException(other);
        default -> (RuntimeException) failure;
      };
    }
  }

  private static void take(FileItemStream part, HttpServletRequest request, Map<String, String[]> fields)
      throws IOException {
    boolean named = "file".equals(part.getFieldName());
    if (named == part.isFormField() || (named && request.getAttribute(FILE) != null)) {
      throw RequestFile.noSingleFile();
    }
    try (InputStream content = part.openStream()) {
      if (named) {
        request.setAttribute(FILE, SpooledFile.of(content));
        return;
      }
      byte[] value = content.readNBytes(LONGEST_FIELD);
      if (content.read() >= 0) {
        throw RequestFile.noSingleFile();
      }
      fields.merge(part.getFieldName(), new String[]{new String(value, UTF_8)},
          (some, more) -> Objects.requireNonNull(StringUtils.concatenateStringArrays(some, more)));
    }
  }

  @Override
  public void cleanupMultipart(MultipartHttpServletRequest request) {
    discardFile(request);
  }

  private static void discardFile(HttpServletRequest request) {
    if (request.getAttribute(FILE) instanceof SpooledFile file) {
      IOUtils.closeQuietly(file);
    }
  }
}
