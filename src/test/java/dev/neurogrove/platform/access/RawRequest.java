package dev.neurogrove.platform.access;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;

/** Lists the presets with exactly the given header lines, some of which Java's own client would not send. */
final class RawRequest {

  private RawRequest() {}

  static int status(int port, String... headers) throws IOException {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      socket.setSoTimeout(60_000);
      socket.getOutputStream().write(("GET /api/v1/presets HTTP/1.1\r\nConnection: close\r\n"
          + String.join("\r\n", headers) + "\r\n\r\n").getBytes(ISO_8859_1));
      return Integer.parseInt(new String(socket.getInputStream().readAllBytes(), ISO_8859_1).split(" ", 3)[1]);
    }
  }
}
