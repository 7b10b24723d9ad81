package settle.options;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import settle.campaign.Stopping;
import settle.input.Numbers;

/** How many trials a campaign has. */
public final class TrialOptions {
  @Option(
      names = "--trials",
      paramLabel = "N",
      description =
          "Trials for each row. By default compare runs 10000, and campaign 1000 and then more until its interval is reliable.")
  private @Nullable String trials;

  /** The number that the user gave, or {@code usual}. */
  public long count(long usual) {
    return trials == null ? usual : Numbers.whole("--trials", trials, 1, Stopping.MOST_TRIALS);
  }

  /** When to stop, given the text of {@code --precision} if there is one. */
  public Stopping stopping(@Nullable String precision) {
    if (precision != null) {
      return Stopping.whenWithin(
          Numbers.probability("--precision", precision), count(Stopping.MOST_TRIALS));
    }
    return trials == null ? Stopping.whenReliable() : Stopping.after(count(0));
  }
}
