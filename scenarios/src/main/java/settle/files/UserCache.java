package settle.files;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The folder for code and keys. It is among the user's own, and never a shared one like /tmp. */
public final class UserCache {
  private UserCache() {}

  /** Empty for a user without a home. It may not exist yet. */
  public static Optional<Path> folder() {
    return absolute(System.getenv("XDG_CACHE_HOME"))
        .or(() -> absolute(System.getProperty("user.home")).map(home -> home.resolve(".cache")))
        .map(cache -> cache.resolve("settle"));
  }

  private static Optional<Path> absolute(@Nullable String folder) {
    return Optional.ofNullable(folder).map(Path::of).filter(Path::isAbsolute);
  }
}
