package settle.protocol;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import settle.protocol.Standing.Phase;

/** What an observer knows of all processes from their reactions. No handler sees it. */
public final class Overview implements States<Object> {
  private final Object[] states;
  private final Standing[] standings;
  private final boolean[] up;
  private final @Nullable Skew skew;
  private long time;
  private int inside;
  private int waiting;
  private int busy;

  public Overview(ProtocolModel model) {
    states = new Object[model.size()];
    standings = new Standing[states.length];
    up = new boolean[states.length];
    skew = model.hasPhysicalClocks() ? new Skew(states.length) : null;
    for (int process = 0; process < states.length; process++) {
      Local initial = model.initial(process);
      states[process] = initial.state();
      standings[process] = initial.standing;
      count(process, 1);
    }
  }

  @Override
  public int size() {
    return states.length;
  }

  @Override
  public Object of(int process) {
    return states[process];
  }

  @Override
  public boolean isUp(int process) {
    return up[process];
  }

  public Local local(int process) {
    return new Local(states[process], standings[process]);
  }

  public List<Local> locals() {
    return IntStream.range(0, size()).mapToObj(this::local).toList();
  }

  /** The time of the latest step, in nanoseconds. */
  public long time() {
    return time;
  }

  /** Whether every application that is up has had all it wanted. */
  public boolean isServed() {
    return busy == 0;
  }

  /** Whether some wait for the critical section, and nobody is inside. */
  public boolean isStarving() {
    return waiting > 0 && inside == 0;
  }

  public void advance(long now) {
    time = now;
  }

  public void set(int process, Local local) {
    states[process] = local.state();
    update(process, local.standing);
  }

  /**
   * Runs a step's handler on what is known of its process, for an engine that keeps no processes of
   * its own. Returns what the process was if it has {@link Local#movedFrom moved}, and else null.
   */
  public @Nullable Local take(Step step, Context context) {
    int process = step.process();
    Object state = states[process];
    Standing standing = standings[process];
    states[process] = context.behaviour.react(step, state, standing, context);
    return update(process, context.standing) ? new Local(state, standing) : null;
  }

  @SuppressWarnings("ReferenceEquality") // Cheap, and a needless count does no harm.
  private boolean update(int process, Standing standing) {
    if (standing == standings[process]) {
      return false;
    }

    count(process, -1);
    standings[process] = standing;
    count(process, 1);
    if (skew != null) {
      skew.change(process, standing, time);
    }
    return true;
  }

  Standing standing(int process) {
    return standings[process];
  }

  int inside() {
    return inside;
  }

  Ids in(Phase phase) {
    return Ids.of(up().filter(process -> standing(process).is(phase)).toArray());
  }

  /** Only for a protocol with physical clocks. */
  Skew skew() {
    return Objects.requireNonNull(skew);
  }

  private void count(int process, int sign) {
    Standing standing = standing(process);
    up[process] = standing.isUp();
    inside += standing.is(Phase.INSIDE) ? sign : 0;
    waiting += standing.is(Phase.WAITING) ? sign : 0;
    busy += standing.isBusy() ? sign : 0;
  }
}
