package dev.neurogrove.datasets;

import dev.neurogrove.datasets.reading.format.SpooledFile;
import dev.neurogrove.platform.web.ApiException;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.multipart.MultipartRequest;
import org.springframework.web.util.WebUtils;

/** The file that a request carries: its multipart "file", or else its body. */
public final class RequestFile {

  private RequestFile() {}

  public static InputStream open(HttpServletRequest request) throws IOException {
    SpooledFile part = part(request);
    return part != null ? part.content().open() : request.getInputStream();
  }

  static SpooledFile spool(HttpServletRequest request) throws IOException {
    SpooledFile part = part(request);
    return part != null ? part : SpooledFile.of(request.getInputStream());
  }

  private static @Nullable SpooledFile part(HttpServletRequest request) {
    if (WebUtils.getNativeRequest(request, MultipartRequest.class) == null) {
      SpooledFile.refuseTooLarge(request.getContentLengthLong());
      return null;
    }
    if (request.getAttribute(SpoolingMultipartResolver.FILE) instanceof SpooledFile file) {
      return file;
    }
    throw noSingleFile();
  }

  static ApiException noSingleFile() {
    return ApiException.invalid("file", "a multipart request needs exactly one file in a part named file, as curl's "
        + "-F file=@data.csv sends it.");
  }
}
