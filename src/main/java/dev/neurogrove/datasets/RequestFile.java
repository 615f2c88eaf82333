package dev.neurogrove.datasets;

import dev.neurogrove.datasets.reading.SpooledFile;
import dev.neurogrove.platform.web.ApiException;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.springframework.web.multipart.MultipartFile;
import org.springframework.web.multipart.MultipartRequest;
import org.springframework.web.util.WebUtils;

/** The file that a request carries: its multipart "file", or else its body. */
public final class RequestFile {

  private RequestFile() {}

  public static InputStream open(HttpServletRequest request) throws IOException {
    MultipartRequest multipart = WebUtils.getNativeRequest(request, MultipartRequest.class);
    if (multipart == null) {
      SpooledFile.refuseTooLarge(request.getContentLengthLong());
      return request.getInputStream();
    }
    List<MultipartFile> files = multipart.getFiles("file");
    if (files.size() != 1) {
      throw ApiException.invalid("file", "a multipart request needs exactly one file in a part named file, as curl's "
          + "-F file=@data.csv sends it.");
    }
    return files.getFirst().getInputStream();
  }
}
