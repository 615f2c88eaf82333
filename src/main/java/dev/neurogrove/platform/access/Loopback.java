package dev.neurogrove.platform.access;

import dev.neurogrove.platform.StartupRefusal;
import jakarta.servlet.http.HttpServletRequest;
import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import org.springframework.boot.actuate.autoconfigure.web.server.ManagementPortType;
import org.springframework.core.env.Environment;
import org.springframework.http.HttpHeaders;

/** What stands in for keys where there are none: only this machine may connect, and no web page but our own may call. */
final class Loopback {

  private final String ownName;

  /** Refuses to start if a port would be open to other machines. */
  Loopback(Environment environment) {
    ownName = require(environment, "server.address");
    if (ManagementPortType.get(environment) == ManagementPortType.DIFFERENT) {
      require(environment, "management.server.address");
    }
  }

  /**
   * A page can reach loopback by pointing its own name there, which shows in Host, or by calling across origins, which
   * shows in Origin. Its pictures and scripts carry no Origin, only Sec-Fetch-Site. It may still link to us.
   */
  boolean admits(HttpServletRequest request) {
    URI host = parse("http://" + request.getHeader(HttpHeaders.HOST));
    if (!isOwn(host)) {
      return false;
    }
    String origin = request.getHeader(HttpHeaders.ORIGIN);
    if (origin != null) {
      URI page = parse(origin);
      return isOwn(page) && page.getPort() == host.getPort();
    }
    String site = request.getHeader("Sec-Fetch-Site");
    return site == null || site.equals("same-origin") || site.equals("none")
        || "document".equals(request.getHeader("Sec-Fetch-Dest"));
  }

  /** Never by looking a name up: its owner decides what it points at. */
  private boolean isOwn(URI address) {
    String name = address.getHost();
    try {
      return name != null && (name.equalsIgnoreCase("localhost") || name.equalsIgnoreCase(ownName)
          || InetAddress.ofLiteral(name).isLoopbackAddress());
    } catch (IllegalArgumentException _) {
      return false;
    }
  }

  private static URI parse(String address) {
    try {
      return new URI(address);
    } catch (URISyntaxException _) {
      return URI.create("");
    }
  }

  private static String require(Environment environment, String setting) {
    String address = environment.getProperty(setting, "").strip();
    if (!isLoopback(address)) {
      throw new StartupRefusal(
          "With no API key Neurogrove serves only this machine, but " + setting + " is "
              + (address.isEmpty() ? "empty, which means every address" : address) + ".",
          ApiKeys.HOW_TO_MAKE_ONE + ", and set it as neurogrove.api-keys.write or in the environment variable "
              + "NEUROGROVE_APIKEYS_WRITE. Clients send it as `Authorization: Bearer KEY`. Or set " + setting
              + " to 127.0.0.1.");
    }
    return address;
  }

  private static boolean isLoopback(String address) {
    try {
      return !address.isEmpty() && InetAddress.getByName(address).isLoopbackAddress();
    } catch (UnknownHostException _) {
      return false;
    }
  }
}
