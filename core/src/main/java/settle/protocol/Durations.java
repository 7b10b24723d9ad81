package settle.protocol;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import settle.input.Numbers;
import settle.input.Refusal;
import settle.input.Spaces;

/** Reads and writes durations as people do: {@code 250ms}, {@code 1.5s}, {@code 2 min}. */
public final class Durations {
  /** A wait that is longer than any run, and so is any ordinary multiple or share of it. */
  static final Duration NEVER = Duration.ofDays(1_000_000_000);

  private static final Duration END_OF_TIME = Duration.ofNanos(Long.MAX_VALUE);
  private static final Duration LONGEST = Duration.ofDays(3650);
  private static final int MOST_CHARACTERS = 100;
  private static final Pattern PART =
      Pattern.compile("\\G\\s*([\\d_.]+(?:e[+-]?\\d+)?)\\s*([a-zµμ]+)\\s*");

  private Durations() {}

  /** Reads a duration that may be negative; {@code what} names it in the refusal. */
  public static Duration signed(String what, String text) {
    String plain = Spaces.plain(text).toLowerCase(Locale.ROOT).replace('−', '-');
    String unsigned = plain.replaceFirst("^[+-]", "");
    if (unsigned.matches("0+(\\.0*)?")) {
      return Duration.ZERO;
    }
    BigDecimal nanos = BigDecimal.ZERO;
    int end = 0;
    for (Matcher part = PART.matcher(unsigned); end < MOST_CHARACTERS && part.find(); ) {
      BigDecimal unit = BigDecimal.valueOf(unit(what, part.group(2)).toNanos());
      nanos = nanos.add(Numbers.decimal(what, part.group(1)).multiply(unit));
      end = part.end();
    }
    if (end == 0 || end < unsigned.length()) {
      throw new Refusal(
          what
              + " must be a duration with a unit, such as 250ms, 1.5s or 2 min, not '"
              + text
              + "'");
    }
    if (nanos.compareTo(BigDecimal.valueOf(LONGEST.toNanos())) > 0) {
      throw new Refusal(what + " must be at most " + LONGEST.toDays() + " days, not " + text);
    }
    Duration length = Duration.ofNanos(nanos.setScale(0, RoundingMode.HALF_UP).longValueExact());
    if (length.isZero() && nanos.signum() != 0) {
      throw new Refusal(what + " must be 0 or at least 1 ns, not " + text);
    }
    return plain.startsWith("-") ? length.negated() : length;
  }

  /** Reads a duration of zero or more. */
  public static Duration parse(String what, String text) {
    Duration duration = signed(what, text);
    if (duration.isNegative()) {
      throw new Refusal(what + " cannot be negative, and is " + text.strip());
    }
    return duration;
  }

  /** Whether a wait outlasts every run, as the timeout {@code never} does. */
  public static boolean isNever(Duration wait) {
    return wait.compareTo(END_OF_TIME) > 0;
  }

  /** Writes a duration so that {@link #signed} reads it back exactly. */
  public static String format(long nanos) {
    boolean inSeconds = nanos == 0 || Math.abs(nanos) >= Duration.ofSeconds(1).toNanos();
    return BigDecimal.valueOf(nanos, inSeconds ? 9 : 6).stripTrailingZeros().toPlainString()
        + (inSeconds ? "s" : "ms");
  }

  public static String format(Duration duration) {
    return isNever(duration) ? "never" : format(duration.toNanos());
  }

  public static double seconds(long nanos) {
    return nanos / 1e9;
  }

  private static Duration unit(String what, String name) {
    return switch (name) {
      case "ns", "nanosecond", "nanoseconds" -> Duration.ofNanos(1);
      case "us", "µs", "μs", "microsecond", "microseconds" -> Duration.ofNanos(1000);
      case "ms", "msec", "millis", "millisecond", "milliseconds" -> Duration.ofMillis(1);
      case "s", "sec", "secs", "second", "seconds" -> Duration.ofSeconds(1);
      case "m", "min", "mins", "minute", "minutes" -> Duration.ofMinutes(1);
      case "h", "hr", "hrs", "hour", "hours" -> Duration.ofHours(1);
      case "d", "day", "days" -> Duration.ofDays(1);
      default ->
          throw new Refusal(
              what + " has the unknown unit '" + name + "'. Use ns, us, ms, s, min, h or d.");
    };
  }
}
