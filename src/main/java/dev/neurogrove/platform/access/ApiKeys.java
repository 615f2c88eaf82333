package dev.neurogrove.platform.access;

import dev.neurogrove.platform.StartupRefusal;
import java.security.MessageDigest;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.Environment;

/** The service's keys. It keeps only their hashes, so it has nothing to give away to a log. */
final class ApiKeys {

  static final String HOW_TO_MAKE_ONE = "Make a key with `openssl rand -hex 32`";

  private static final Logger LOG = LoggerFactory.getLogger(ApiKeys.class);
  private static final String SETTING = "neurogrove.api-keys.";
  private static final int SAFE_LENGTH = 16;
  /** What a header can carry, less a variable that nothing filled in, which anyone could guess. */
  private static final Pattern USABLE = Pattern.compile("(?!\\$[{(])\\p{Graph}+");

  private final List<byte[]> write;
  private final List<byte[]> read;

  ApiKeys(Environment environment) {
    write = hashes(environment, SETTING + "write");
    read = hashes(environment, SETTING + "read");
  }

  boolean isEmpty() {
    return write.isEmpty() && read.isEmpty();
  }

  /** Empty for a wrong key. Hashes of equal length are compared in full, so the time tells nothing about any key. */
  List<Right> rightsOf(String key) {
    byte[] hash = DigestUtils.sha256(key);
    boolean writes = holds(write, hash);
    boolean reads = holds(read, hash);
    return writes ? List.of(Right.READ, Right.WRITE) : reads ? List.of(Right.READ) : List.of();
  }

  private static boolean holds(List<byte[]> hashes, byte[] wanted) {
    boolean found = false;
    for (byte[] hash : hashes) {
      found |= MessageDigest.isEqual(hash, wanted);
    }
    return found;
  }

  /** Not a properties class, since Spring prints the value of one that it cannot bind. */
  private static List<byte[]> hashes(Environment environment, String setting) {
    List<String> keys = Binder.get(environment).bind(setting, Bindable.listOf(String.class)).orElseGet(List::of)
        .stream().map(String::strip).filter(key -> !key.isEmpty()).toList();
    if (!keys.stream().allMatch(USABLE.asMatchPredicate())) {
      throw new StartupRefusal("A key in " + setting + " holds a space or a character outside ASCII, or is a variable "
          + "that was not filled in.", HOW_TO_MAKE_ONE + ", and put commas between keys.");
    }
    if (keys.stream().anyMatch(key -> key.length() < SAFE_LENGTH)) {
      LOG.warn("A key in {} has fewer than {} characters and could be guessed. {}.", setting, SAFE_LENGTH,
          HOW_TO_MAKE_ONE);
    }
    return keys.stream().map(DigestUtils::sha256).toList();
  }
}
