package settle.benchmarks;

import java.util.Locale;

/**
 * One timed command of the survey.
 *
 * @param work its units of work, or 0 if it has no result
 * @param remark its size, or why it has no result
 */
record Rung(double work, double seconds, String remark) {
  boolean hasResult() {
    return work > 0;
  }

  double secondsEach() {
    return seconds / work;
  }

  @Override
  public String toString() {
    return hasResult()
        ? String.format(Locale.ROOT, "%.3g µs at %s (%.2f s)", 1e6 * secondsEach(), remark, seconds)
        : remark;
  }
}
