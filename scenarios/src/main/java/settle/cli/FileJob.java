package settle.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Model.OptionSpec;
import settle.cli.FileVerbs.Prepared;
import settle.folder.Request;
import settle.input.Refusal;
import settle.options.Arguments;
import settle.output.Console;
import settle.sweep.CampaignFile;
import settle.sweep.Choice;

/** A verb that was given a campaign file in place of an algorithm. */
final class FileJob {
  private final Verb caller;
  private final Path path;
  private final List<OptionSpec> given;
  private final CampaignFile file;

  FileJob(Verb caller) {
    this.caller = caller;
    List<String> operands = caller.arguments().operands();
    if (operands.size() > 1) {
      throw new Refusal("a campaign file names its own algorithms: give one file, and no others");
    }
    path = Path.of(operands.get(0));
    given =
        caller.arguments().given().matchedOptionsSet().stream()
            .filter(option -> !Verb.isOverall(option.longestName()))
            .toList();
    file = new CampaignFile(path, FileVerbs.grammar(), caller.spec.name(), given);
  }

  static boolean isGivenTo(Verb verb) {
    return FileVerbs.NAMES.contains(verb.spec.name())
        && verb.arguments().operands().stream().anyMatch(CampaignFile::isPath);
  }

  List<String> output() {
    return file.output();
  }

  /** Checks every command of the file. */
  Job prepare(Resources resources, Console console) {
    FileVerbs verbs = new FileVerbs(caller.seed().orElseThrow(), resources);
    List<Prepared> commands =
        file.invocations().stream().map(invocation -> verbs.prepare(invocation, console)).toList();
    requireDistinctOutputs(commands);
    List<String> replaced = given.stream().map(OptionSpec::longestName).toList();
    return new Job(new FileWork(file, commands, replaced, console), () -> request(commands));
  }

  private static void requireDistinctOutputs(List<Prepared> commands) {
    Set<List<String>> written = new HashSet<>();
    for (Prepared command : commands) {
      for (Choice choice : command.invocation().options()) {
        if (Arguments.isOutput(command.verb().spec.findOption(choice.key()))
            && !written.add(choice.words())) {
          throw choice
              .place()
              .refusal(
                  "several runs would write " + choice.label() + ". --out keeps a trace of each");
        }
      }
    }
  }

  private Request request(List<Prepared> commands) {
    List<String> essence = new ArrayList<>();
    Set<Path> inputs = new LinkedHashSet<>(List.of(path));
    Set<Long> seeds = new HashSet<>();
    boolean picked = false;
    for (Prepared command : commands) {
      Request own = command.verb().request();
      essence.addAll(own.essence());
      inputs.addAll(own.inputs());
      if (own.seed() != null) {
        seeds.add(own.seed());
        picked |= !command.verb().hasOwnSeed();
      }
    }
    Long shared = seeds.size() == 1 ? seeds.iterator().next() : null;
    return new Request(
        caller.command(picked),
        essence,
        List.copyOf(inputs),
        picked ? caller.seed().orElseThrow() : shared,
        file.title(),
        file.description());
  }
}
