package settle.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import settle.folder.Part;
import settle.folder.Work;
import settle.input.Refusal;
import settle.options.Applicable;
import settle.options.Catalog;
import settle.options.EngineOptions;
import settle.options.ShivizOptions;
import settle.options.Subject;
import settle.output.Console;
import settle.protocols.ProtocolReplay;
import settle.rings.RingReplay;
import settle.trace.ProtocolTrace;
import settle.trace.RingTrace;
import settle.trace.TraceReader;

/** Runs a saved trace again. */
@Command(
    description = "Runs a saved trace again, and checks each step.",
    footer = {
      "  settle run dssa --trace run.jsonl && settle replay run.jsonl --show",
      "  settle replay bug.jsonl MyRing.java"
    })
final class ReplayCommand extends Verb {
  /** What every trace says of its algorithm. */
  record Origin(@Nullable String algorithm, @Nullable String digest) {}

  @Parameters(index = "0", paramLabel = "TRACE", description = "A file that --trace wrote.")
  private Path trace = Path.of("");

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "ALGORITHM",
      description =
          "The algorithm's .java file, unless it is built in. A trace runs no code that you don't name.")
  private @Nullable String algorithm;

  @Option(names = "--show", description = "Prints the execution step by step.")
  private boolean show;

  @Mixin private ShivizOptions shiviz = new ShivizOptions();
  @Mixin private EngineOptions engine = new EngineOptions();

  @Override
  Work prepare(Console console) {
    Consumer<Part> replay = read(console);
    return journal -> journal.part(replay.andThen(part -> part.keepTrace(trace)));
  }

  private Consumer<Part> read(Console console) {
    try (TraceReader reader = TraceReader.open(trace)) {
      Subject subject = subject(reader, console);
      Applicable.check(arguments(), subject);
      EngineOptions.Kind kind = engine.kind();
      if (reader.kind().equals(RingTrace.KIND) && subject instanceof Subject.StateReading ring) {
        RingReplay replay = new RingReplay(reader, ring);
        return part -> replay.run(resources.engine(kind, 1), show, part.results(), console);
      }
      if (reader.kind().equals(ProtocolTrace.KIND)
          && subject instanceof Subject.MessagePassing protocol) {
        ProtocolReplay replay = new ProtocolReplay(reader, protocol);
        Path log = shiviz.file(List.of(replay.model()));
        return part -> replay.run(resources.network(kind, 1), show, log, part, console);
      }
      throw new Refusal(
          trace
              + " is a trace of the kind '"
              + reader.kind()
              + "', and "
              + subject.name()
              + " is of another");
    }
  }

  private Subject subject(TraceReader reader, Console console) {
    Origin origin = reader.header(Origin.class);
    if (origin.algorithm() == null) {
      throw reader.damaged("it names no algorithm");
    }
    if (algorithm == null && origin.digest() != null) {
      throw new Refusal(
          "this is a trace of "
              + origin.algorithm()
              + ", from a user's file, and a trace runs no code by itself."
              + " Name the file after it: settle replay TRACE FILE.java");
    }
    Subject subject =
        algorithm == null ? Catalog.builtIn(origin.algorithm()) : Catalog.find(algorithm);
    if (origin.digest() != null && !origin.digest().equals(subject.digest())) {
      console.notice(
          algorithm + " is not the file from which the trace was made, or has changed since");
    }
    return subject;
  }
}
