package settle.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import settle.campaign.Stopping;
import settle.folder.Work;
import settle.input.Refusal;
import settle.options.ClusterOptions;
import settle.options.CourseOptions;
import settle.options.EngineOptions;
import settle.options.ProtocolOptions;
import settle.options.SamplingOptions;
import settle.options.ScriptOptions;
import settle.options.SeedOptions;
import settle.options.SettingOptions;
import settle.options.StartOptions;
import settle.options.Subject;
import settle.options.ThreadOptions;
import settle.options.TrialOptions;

/** A verb that runs campaigns. */
abstract class SamplingVerb extends Verb {
  private static final long USUAL_TRIALS_BESIDE_EXACT = 10_000;
  private static final Set<Class<?>> OF_A_TRIAL =
      Set.of(
          SettingOptions.class,
          StartOptions.class,
          CourseOptions.class,
          ProtocolOptions.class,
          ScriptOptions.class);

  @Parameters(
      arity = "1..*",
      paramLabel = "ALGORITHM",
      description = "Built-in names, paths of .java files, or one campaign file.")
  List<String> algorithms = new ArrayList<>();

  @Mixin SettingOptions setting = new SettingOptions();
  @Mixin StartOptions start = new StartOptions();
  @Mixin CourseOptions course = new CourseOptions();
  @Mixin TrialOptions trials = new TrialOptions();
  @Mixin SamplingOptions sampling = new SamplingOptions();
  @Mixin SeedOptions seed = new SeedOptions();
  @Mixin EngineOptions engine = new EngineOptions();
  @Mixin ThreadOptions threads = new ThreadOptions();
  @Mixin ClusterOptions cluster = new ClusterOptions();

  private boolean besideExact;
  private boolean inFile;

  SamplingVerb(boolean besideExact) {
    this.besideExact = besideExact;
  }

  /** Makes it one command of a campaign file, which may expect it to agree with exact. */
  final void joinFile(boolean needsExact) {
    inFile = true;
    besideExact |= needsExact;
  }

  final boolean isBesideExact() {
    return besideExact;
  }

  /** Whether its output is about one algorithm alone. */
  final boolean isAlone() {
    return !inFile && algorithms.size() == 1;
  }

  /** The sweep of each algorithm in turn. */
  final Work sweeping(Function<Subject, Work> sweep) {
    List<Work> sweeps =
        algorithms.stream()
            .map(resources::subject)
            .map(subject -> sweep.apply(besideExact ? subject.solvable() : subject))
            .toList();
    return journal -> sweeps.forEach(one -> one.run(journal));
  }

  final Stopping stopping(@Nullable String precision) {
    if (besideExact && precision != null) {
      throw new Refusal(
          "--precision stops when the results look good, and a verdict on agreeing with exact needs a fixed number of trials. Give trials instead.");
    }
    return besideExact
        ? Stopping.after(trials.count(USUAL_TRIALS_BESIDE_EXACT))
        : trials.stopping(precision);
  }

  /** The words of the command that shape a trial, but for its size and seed. */
  final List<String> optionsOfATrial() {
    return givenOptions(name -> !name.equals("-n") && arguments().isIn(OF_A_TRIAL, name));
  }
}
