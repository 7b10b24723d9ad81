package settle.cli;

import picocli.CommandLine.Command;
import settle.campaign.Stopping;
import settle.folder.Work;
import settle.output.Console;

/** A campaign beside the exact value. */
@Command(
    description = "Sets a campaign's mean beside the exact value, with a verdict.",
    footer = {
      "  settle compare dssa fcssa-2uni fcssa-bi -n 4..6",
      "  settle compare dssa -n 6 --start any --daemon distributed"
    })
final class CompareCommand extends SamplingVerb {
  CompareCommand() {
    super(true);
  }

  @Override
  Work prepare(Console console) {
    Stopping stopping = stopping(null);
    return sweeping(subject -> new RingSweep(this, subject.solvable(), stopping, console));
  }
}
