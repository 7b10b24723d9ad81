package settle.cli;

import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import settle.expect.Expectation;
import settle.folder.Work;
import settle.input.Refusal;
import settle.options.OutputOptions;
import settle.output.Console;
import settle.sweep.Culprit;
import settle.sweep.Grammar;
import settle.sweep.Invocation;

/** Has the verbs check the commands of a campaign file. */
final class FileVerbs {
  /** The verbs whose operands are algorithms, so that a file can say all that they need. */
  static final List<String> NAMES = List.of("run", "campaign", "exact", "compare", "verify");

  /** A command that is ready to run. */
  record Prepared(Invocation invocation, Verb verb, Work work) {}

  private final long seed;
  private final Resources resources;

  /** For commands that use this seed unless they have one. */
  FileVerbs(long seed, Resources resources) {
    this.seed = seed;
    this.resources = resources;
  }

  static Grammar grammar() {
    return new Grammar(
        NAMES,
        name -> verb(name).keys(),
        CommandSpec.forAnnotatedObject(new OutputOptions()).options());
  }

  private static Verb verb(String name) {
    Object verb = Objects.requireNonNull(Settle.verbs().get(name)).get();
    return new CommandLine(verb).setCommandName(name).setExpandAtFiles(false).getCommand();
  }

  /** A refusal begins with the line that it is for. */
  Prepared prepare(Invocation invocation, Console console) {
    try {
      return attempt(invocation, console);
    } catch (Refusal refusal) {
      PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
      Console silent = new Console(nowhere, nowhere);
      throw new Culprit(invocation, changed -> attempt(changed, silent)).placing(refusal);
    }
  }

  private Prepared attempt(Invocation invocation, Console console) {
    Verb verb = verb(invocation.verb());
    try {
      verb.spec.commandLine().parseArgs(invocation.words().toArray(String[]::new));
    } catch (ParameterException wrong) {
      throw new Refusal(String.valueOf(wrong.getMessage()), wrong);
    }
    verb.seedUnlessGiven(seed);
    if (verb instanceof SamplingVerb sampling) {
      sampling.joinFile(invocation.expectations().stream().anyMatch(Expectation::needsExact));
    }
    return new Prepared(invocation, verb, verb.prepare(resources, console));
  }
}
