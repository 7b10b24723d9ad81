package settle.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import settle.folder.Work;
import settle.input.Refusal;
import settle.options.SeedOptions;
import settle.options.ThreadOptions;
import settle.output.Console;
import settle.output.Progress;
import settle.output.Row;
import settle.paper.Claim;
import settle.paper.Scope;
import settle.paper.Scope.Depth;
import settle.paper.Selection;
import settle.paper.Sheet;
import settle.paper.containment.PaperClaims;
import settle.paper.lecture.LectureClaims;

/**
 * Recomputes the published figures and claims. A claim that is refuted is a result, not a failure.
 */
@Command(
    description = "Recomputes the figures and claims of the paper and the lecture.",
    footer = {
      "  settle paper",
      "  settle paper figure-3 lemma-6",
      "  settle paper lecture",
      "  settle paper --full --json"
    })
final class PaperCommand extends Verb {
  @Parameters(
      paramLabel = "CLAIM",
      description =
          "The claims to check (default: all). The start of a name, such as lemma-5 or figure, picks all that share it.")
  private List<String> names = new ArrayList<>();

  @Option(names = "--list", description = "Names the claims, and checks none.")
  private boolean list;

  @Option(names = "--quick", description = "Keeps to small sizes, and takes seconds.")
  private boolean quick;

  @Option(names = "--full", description = "Goes to the paper's n = 75, and takes minutes.")
  private boolean full;

  @Mixin private SeedOptions seed = new SeedOptions();
  @Mixin private ThreadOptions threads = new ThreadOptions();

  /** Tells the progress bar, while there is one, that a long check is alive. */
  private Runnable heartbeat = () -> {};

  @Override
  Work prepare(Console console) {
    if (quick && full) {
      throw new Refusal("--quick and --full both say how far to go: give one of them");
    }
    if (list) {
      arguments()
          .forbid(Set.of("--quick", "--full"), "doesn't go with --list, which checks nothing");
    }
    Depth depth = quick ? Depth.QUICK : full ? Depth.FULL : Depth.USUAL;
    Scope scope = new Scope(depth, seed.value(), threads.count());
    List<Claim> all = new ArrayList<>(PaperClaims.all(() -> heartbeat.run()));
    all.addAll(LectureClaims.all());
    List<Claim> claims = Selection.of(all, names);
    if (list) {
      return journal ->
          journal.part(part -> claims.forEach(claim -> part.results().add(Sheet.listed(claim))));
    }
    return journal -> {
      List<Row> rows = new ArrayList<>();
      try (Progress progress = console.progress("claims")) {
        heartbeat = () -> progress.update(rows.size(), claims.size());
        for (Claim claim : claims) {
          rows.addAll(journal.part(part -> Sheet.check(claim, scope, part.results())).rows());
          heartbeat.run();
        }
      }
      journal.part(part -> part.results().remark(Sheet.tally(rows, scope)));
    };
  }
}
