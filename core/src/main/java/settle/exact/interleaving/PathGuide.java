package settle.exact.interleaving;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import settle.protocol.Overview;
import settle.protocol.Step;
import settle.protocol.Step.Kind;
import settle.protocol.network.Guide;
import settle.protocol.network.GuidedNetwork;

/** Leads a run along a path of the search. The search has no time, so steps are 1 ms apart. */
final class PathGuide implements Guide {
  private static final long PAUSE = Duration.ofMillis(1).toNanos();

  private final List<Step> steps;
  private final int loopStart;
  private int next;

  /** {@code loopStart} is the step to which the last leads back, or -1. */
  PathGuide(List<Step> steps, int loopStart) {
    this.steps = steps;
    this.loopStart = loopStart;
  }

  @Override
  public @Nullable Step choose(GuidedNetwork network, Overview all) {
    // The search forgets the messages for a process that is down for good.
    Optional<Step> step =
        network
            .pending()
            .filter(pending -> isDownForGood(pending.process(), all))
            .findFirst()
            .map(message -> message.as(Kind.MISS));
    while (step.isEmpty() && next < steps.size()) {
      if (next == loopStart) {
        network.markLoop(all);
      }
      Step wanted = steps.get(next++);
      if (wanted.kind().isInjected()) {
        step = Optional.of(wanted);
      } else if (!isDownForGood(wanted.process(), all)) {
        Step found =
            network.find(wanted.process(), pending -> isSame(pending, wanted)).orElseThrow();
        step = Optional.of(found.as(wanted.kind()));
      }
    }
    return step.map(chosen -> chosen.at(all.time() + PAUSE)).orElse(null);
  }

  private static boolean isSame(Step pending, Step wanted) {
    return pending.bare().equals(wanted.kind().isMessage() ? wanted.as(Kind.RECEIVE) : wanted);
  }

  private boolean isDownForGood(int process, Overview all) {
    return !all.isUp(process)
        && steps.stream()
            .skip(next)
            .noneMatch(step -> step.kind() == Kind.RECOVER && step.process() == process);
  }
}
