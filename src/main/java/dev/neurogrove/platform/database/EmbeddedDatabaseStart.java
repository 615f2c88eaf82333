package dev.neurogrove.platform.database;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.event.ApplicationFailedEvent;
import org.springframework.boot.context.event.ApplicationPreparedEvent;
import org.springframework.boot.context.event.SpringApplicationEvent;
import org.springframework.context.ApplicationListener;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.core.env.Environment;
import org.springframework.util.function.ThrowingSupplier;
import org.springframework.util.unit.DataSize;

/** Unless another database is named, starts the embedded one while Spring is still reading its configuration. */
final class EmbeddedDatabaseStart implements ApplicationListener<SpringApplicationEvent> {

  private @Nullable CompletableFuture<EmbeddedDatabase> starting;

  @Override
  public void onApplicationEvent(SpringApplicationEvent event) {
    if (event instanceof ApplicationPreparedEvent prepared) {
      begin((GenericApplicationContext) prepared.getApplicationContext());
    } else if (event instanceof ApplicationFailedEvent failed && starting != null) {
      // Spring closes only the beans that it has come to, and the server would outlive the service.
      try {
        starting.join().close();
      } catch (CompletionException _) {
        // It never started.
      } catch (IOException e) {
        failed.getException().addSuppressed(e);
      }
    }
  }

  private void begin(GenericApplicationContext context) {
    Environment settings = context.getEnvironment();
    if (settings.getProperty("spring.datasource.url", "").isBlank()) {
      CompletableFuture<EmbeddedDatabase> started = CompletableFuture
          .supplyAsync(ThrowingSupplier.of(() -> start(settings)), Thread.ofPlatform().name("database-start")::start);
      // At a Ctrl-C, Spring takes a start that waits with no limit for stuck, and exits without closing anything.
      context.registerBean("embeddedDatabase", EmbeddedDatabase.class,
          ThrowingSupplier.of(() -> started.get(1, TimeUnit.HOURS)));
      starting = started;
    }
  }

  private static EmbeddedDatabase start(Environment settings) throws IOException {
    String directory = settings.getRequiredProperty("neurogrove.data-dir");
    DataSize reserve = settings.getProperty("neurogrove.disk-reserve", DataSize.class);
    // A shell leaves the tilde of --neurogrove.data-dir=~/x as it is.
    Path path = directory.startsWith("~/")
        ? Path.of(System.getProperty("user.home"), directory.substring(2))
        : Path.of(directory);
    EmbeddedDatabase database = new EmbeddedDatabase(path, 0, reserve == null ? null : reserve.toBytes());
    database.supervise();
    return database;
  }
}
