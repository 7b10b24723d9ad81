package settle.cli;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import settle.cli.FileVerbs.Prepared;
import settle.expect.Check;
import settle.expect.Entries;
import settle.expect.Expectation;
import settle.folder.Journal;
import settle.folder.Work;
import settle.output.Console;
import settle.output.Results;
import settle.output.Table;
import settle.sweep.CampaignFile;
import settle.sweep.Invocation;
import settle.sweep.Labelling;

/** Runs the commands of a campaign file in turn, and holds their rows against its expectations. */
final class FileWork implements Work {
  private final List<String> heading;
  private final List<Prepared> commands;
  private final List<String> replacedKeys;
  private final Console console;
  private final Map<Expectation, Check> checks = new LinkedHashMap<>();
  private final boolean mixed;

  FileWork(CampaignFile file, List<Prepared> commands, List<String> replacedKeys, Console console) {
    this.commands = commands;
    this.replacedKeys = replacedKeys;
    this.console = console;
    heading = Stream.of(file.title(), file.description()).filter(Objects::nonNull).toList();
    mixed = commands.stream().map(command -> command.invocation().verb()).distinct().count() > 1;
    Map<Expectation, List<Supplier<Entries>>> specimens = new LinkedHashMap<>();
    for (Prepared command : commands) {
      Supplier<Entries> own = specimens(command);
      for (Expectation expectation : command.invocation().expectations()) {
        if (expectation.needsExact() && !(command.verb() instanceof SamplingVerb)) {
          throw expectation.place().refusal("only campaign and compare can agree with exact");
        }
        specimens.computeIfAbsent(expectation, unused -> new ArrayList<>()).add(own);
      }
    }
    specimens.entrySet().stream()
        .sorted(Comparator.comparingInt(entry -> entry.getKey().place().line()))
        .forEach(
            entry -> {
              Check check = new Check(entry.getKey());
              check.requireFieldsAmong(entry.getValue());
              checks.put(entry.getKey(), check);
            });
  }

  private static Supplier<Entries> specimens(Prepared command) {
    Labelling labelling = new Labelling(command.invocation(), null);
    return () -> new Entries(labelling.of(command.verb().specimens.get()));
  }

  @Override
  public void run(Journal journal) {
    boolean forPrograms = console.forPeople().equals(console.err());
    if (!forPrograms && !heading.isEmpty()) {
      announce(String.join("\n", heading));
    }
    for (Prepared command : commands) {
      String title = command.invocation().title();
      if (title != null && command.invocation().words().contains("--show")) {
        announce(title + command.invocation().context());
      }
      command.work().run(judging(command.invocation(), journal));
    }
    Results verdicts = new Results();
    for (Check check : checks.values()) {
      check.report(verdicts, replacedKeys).filter(unmet -> forPrograms).ifPresent(console::notice);
    }
    if (!checks.isEmpty()) {
      journal.part(part -> part.results().addAll(verdicts));
    }
  }

  private void announce(String text) {
    console.forPeople().print(Table.printable(text) + "\n\n");
    console.forPeople().flush();
  }

  private Journal judging(Invocation invocation, Journal journal) {
    List<Check> own = invocation.expectations().stream().map(checks::get).toList();
    String table = invocation.title() == null && mixed ? invocation.verb() : invocation.title();
    return work -> {
      Results found =
          journal.part(
              part -> {
                work.accept(part);
                Results marked = new Labelling(invocation, table).of(part.results());
                // Every check looks, so that a misspelt field is refused before anything is stored.
                Entries entries = new Entries(marked);
                long excuses = own.stream().filter(check -> check.excuses(entries)).count();
                if (part.results().hasFailed() && excuses == 0) {
                  marked.fail();
                }
                part.replace(marked);
              });
      Entries entries = new Entries(found);
      own.forEach(check -> check.count(entries));
      return found;
    };
  }
}
