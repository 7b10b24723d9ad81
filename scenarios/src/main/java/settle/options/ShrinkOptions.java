package settle.options;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import settle.input.Refusal;
import settle.trace.TraceWriter;

/** Where a campaign's shrunk failure goes. */
public final class ShrinkOptions {
  @Option(
      names = "--trace",
      paramLabel = "FILE",
      description = "Protocols: saves the first shrunk failure, for 'replay'.")
  private @Nullable Path trace;

  /** The file, if any, once it is sure that the failures of so many protocols fit into it. */
  public @Nullable Path trace(int protocols) {
    if (trace != null) {
      if (protocols > 1) {
        throw new Refusal(
            "--trace saves one failure, so name one protocol. --out keeps a trace of each");
      }

      TraceWriter.requireWritable(trace);
    }
    return trace;
  }
}
