package settle.input;

import java.math.BigDecimal;
import java.util.regex.Pattern;

/** Reads numbers as people type them: {@code 10000}, {@code 10_000} or {@code 1e4}. */
public final class Numbers {
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d[\\d_]{0,40}(\\.\\d{0,40})?|\\.\\d{1,40})([eE][+-]?\\d{1,3})?");

  private Numbers() {}

  /** Reads a decimal number; {@code what} names it in the refusal. */
  public static BigDecimal decimal(String what, String text) {
    String plain = Spaces.plain(text);
    if (!NUMBER.matcher(plain).matches()) {
      throw new Refusal(what + " must be a number, not '" + text + "'");
    }
    return new BigDecimal(plain.replace("_", ""));
  }

  /** Reads a share, typed as {@code 0.05}, {@code 5%} or {@code 50ppm}. */
  public static double share(String what, String text) {
    String plain = Spaces.plain(text);
    String number = plain.replaceFirst("(?i)(%|ppm)$", "");
    int places = plain.endsWith("%") ? 2 : number.equals(plain) ? 0 : 6;
    return decimal(what, number).movePointLeft(places).doubleValue();
  }

  /** Reads a {@link #share} above 0 and below 1. */
  public static double probability(String what, String text) {
    double share = share(what, text);
    if (share <= 0 || share >= 1) {
      throw new Refusal(
          what + " must lie between 0 and 1, or be a percentage such as 1%, not " + text);
    }
    return share;
  }

  /** Reads a whole number from {@code least} to {@code most}. */
  public static long whole(String what, String text, long least, long most) {
    BigDecimal value = decimal(what, text);
    if (value.stripTrailingZeros().scale() > 0) {
      throw new Refusal(what + " must be a whole number, not " + text);
    }
    if (value.compareTo(BigDecimal.valueOf(least)) < 0) {
      throw new Refusal(what + " must be at least " + least + ", not " + text);
    }
    if (value.compareTo(BigDecimal.valueOf(most)) > 0) {
      throw new Refusal(what + " must be at most " + most + ", not " + text);
    }
    return value.longValueExact();
  }
}
