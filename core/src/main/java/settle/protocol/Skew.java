package settle.protocol;

/** How far apart the physical clocks are, of the processes that are up and have set theirs. */
final class Skew {
  private final Lead ahead;
  private final Lead behind;
  private long widest;

  Skew(int size) {
    ahead = Lead.ahead(size);
    behind = Lead.behind(size);
  }

  void change(int process, Standing standing, long time) {
    // Clocks run straight between changes, so the skew is widest just before or after one.
    widest = Math.max(widest, at(time));
    PhysicalClock counted = standing.isUp() && standing.clock().set() ? standing.clock() : null;
    ahead.enter(process, counted);
    behind.enter(process, counted);
    widest = Math.max(widest, at(time));
  }

  long at(long time) {
    return ahead.read(time) - behind.read(time);
  }

  /** The greatest up to the latest change. */
  long widest() {
    return widest;
  }
}
