package dev.neurogrove.faults;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Stands between the nodes and their database on loopback, and can let its connections die without a word. */
final class Proxy implements AutoCloseable {

  private final ServerSocket listener = new ServerSocket(0, 200, InetAddress.getLoopbackAddress());
  private final Set<Link> links = ConcurrentHashMap.newKeySet();

  Proxy(int targetPort) throws IOException {
    Thread.ofVirtual().start(() -> {
      while (!listener.isClosed()) {
        try {
          new Link(listener.accept()).connect(targetPort);
        } catch (IOException _) {
          // The proxy was closed.
        }
      }
    });
  }

  int port() {
    return listener.getLocalPort();
  }

  /** As in a failover: the old server is gone, its clients hear nothing more, and new connections work. */
  void silenceAll() {
    List.copyOf(links).forEach(Link::silence);
  }

  @Override
  public void close() throws IOException {
    listener.close();
  }

  private final class Link {

    private final Socket client;
    private Socket server;
    private volatile boolean silent;

    Link(Socket client) {
      this.client = client;
    }

    void connect(int port) throws IOException {
      try {
        server = new Socket(InetAddress.getLoopbackAddress(), port);
        server.setTcpNoDelay(true);
        client.setTcpNoDelay(true);
      } catch (IOException _) {
        client.close();
        return;
      }
      links.add(this);
      Thread.ofVirtual().start(() -> pass(client, server));
      Thread.ofVirtual().start(() -> pass(server, client));
    }

    void silence() {
      silent = true;
      close(server);
    }

    private void pass(Socket from, Socket to) {
      try {
        from.getInputStream().transferTo(to.getOutputStream());
      } catch (IOException _) {
        // One side has gone.
      }
      // A silent link stays in the set, since a socket that is collected is closed.
      if (!silent) {
        close(client);
        close(server);
        links.remove(this);
      }
    }

    private static void close(Socket socket) {
      try {
        socket.close();
      } catch (IOException e) {
        throw new IllegalStateException(e);
      }
    }
  }
}
