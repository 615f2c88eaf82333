package dev.neurogrove.datasets;

import dev.neurogrove.platform.web.ApiException;
import io.swagger.v3.oas.annotations.Parameter;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;

@ParameterObject
record DatasetName(
    @Parameter(description = "A name that no other data set has, of up to 200 characters, and without / \\ % or ;. "
        + "Problems and paths can use it in place of the id.") @Nullable String name) {

  private static final int LONGEST = 200;
  /** Servers and proxies refuse these in a path, or take them for part of it. */
  private static final Pattern UNFIT_FOR_A_PATH = Pattern.compile("(?s).*[/\\\\%;\\p{Cc}\\p{Zl}\\p{Zp}].*|\\.{0,2}");

  @Nullable
  String checked() {
    if (name != null && (name.length() > LONGEST || UNFIT_FOR_A_PATH.matcher(name.strip()).matches())) {
      throw ApiException.invalid("name", "must have 1 to " + LONGEST + " characters. Since it stands in paths, it "
          + "cannot be . or .., nor hold / \\ % ; or a control character.");
    }
    return name == null ? null : name.strip();
  }
}
