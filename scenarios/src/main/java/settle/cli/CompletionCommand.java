package settle.cli;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.Spec;
import settle.algorithms.Algorithms;
import settle.algorithms.protocols.Protocols;
import settle.campaign.Plan;
import settle.input.Names;
import settle.model.Daemon;
import settle.model.Start;
import settle.options.EngineOptions;

/** Prints a completion script. */
@Command(
    description = "Prints a script with which bash and zsh complete verbs, options and names.",
    footer = {"  eval \"$(settle completion)\""})
final class CompletionCommand implements Runnable {
  private static final Map<String, Class<? extends Enum<?>>> CHOICES =
      Map.of(
          "--daemon",
          Daemon.class,
          "--start",
          Start.class,
          "--engine",
          EngineOptions.Kind.class,
          "--sampling",
          Plan.Sampling.class);

  private static final List<String> NAMES =
      Stream.concat(
              Algorithms.ALL.stream().map(Algorithms.Entry::name),
              Protocols.ALL.stream().map(Protocols.Entry::name))
          .toList();

  @SuppressWarnings("NullAway.Init") // picocli sets it.
  @Spec
  private CommandSpec spec;

  @Override
  public void run() {
    CommandSpec root = CommandSpec.create().name("settle").mixinStandardHelpOptions(true);
    Settle.verbs()
        .forEach(
            (name, verb) ->
                root.addSubcommand(
                    name, withChoices(new CommandLine(verb.get()).getCommandSpec())));
    spec.commandLine().getOut().print(AutoComplete.bash("settle", new CommandLine(root)));
  }

  /**
   * The verbs read names as text, to suggest the nearest, so picocli doesn't know their choices.
   */
  private static CommandSpec withChoices(CommandSpec verb) {
    CommandSpec described = CommandSpec.create();
    for (OptionSpec option : verb.options()) {
      OptionSpec.Builder copy = option.toBuilder();
      Class<? extends Enum<?>> choices = CHOICES.get(option.longestName());
      if (choices != null) {
        copy.completionCandidates(Stream.of(choices.getEnumConstants()).map(Names::of).toList());
      }
      described.addOption(copy.build());
    }
    for (PositionalParamSpec word : verb.positionalParameters()) {
      List<String> names = word.paramLabel().contains("ALGORITHM") ? NAMES : List.of();
      described.addPositional(
          names.isEmpty()
              ? word.toBuilder().build()
              : word.toBuilder().completionCandidates(names).build());
    }
    return described;
  }
}
