package settle.source;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import settle.model.Algorithm;

/** What a user's file is compiled against, besides the JDK. */
public final class ClassPath {
  private ClassPath() {}

  static List<Path> entries() {
    return List.of(home(Algorithm.class), home(Nullable.class));
  }

  /** Changes whenever the JDK or the build of settle does. */
  static String version() {
    Path core = home(Algorithm.class);
    try (Stream<Path> files = Files.walk(core)) {
      long stamp =
          files
              .map(Path::toFile)
              .filter(File::isFile)
              .mapToLong(file -> 31 * file.lastModified() + file.length())
              .sum();
      return Runtime.version() + " " + core + " " + stamp;
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }

  /** The jar or the folder from which a class was loaded. */
  public static Path home(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException malformed) {
      throw new IllegalStateException(malformed);
    }
  }
}
