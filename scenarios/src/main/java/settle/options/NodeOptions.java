package settle.options;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import settle.input.Numbers;

/** What a coordinator and a worker both take. */
public final class NodeOptions {
  private static final int USUAL_WAIT_SECONDS = 60;
  private static final int LONGEST_WAIT_SECONDS = 10_000_000;

  @Option(
      names = "--keys",
      order = 803,
      paramLabel = "FILE",
      description =
          "Admits those who have this file from 'settle keys' (default: only you, on loopback).")
  private @Nullable Path keys;

  @Option(
      names = "--wait",
      order = 804,
      paramLabel = "SECONDS",
      description = "How long a coordinator waits for workers, or a worker for it (default: 60).")
  private @Nullable String wait;

  public @Nullable Path keys() {
    return keys;
  }

  public int waitSeconds() {
    return wait == null
        ? USUAL_WAIT_SECONDS
        : (int) Numbers.whole("--wait", wait, 1, LONGEST_WAIT_SECONDS);
  }
}
