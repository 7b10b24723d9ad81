package settle.input;

import java.util.regex.Pattern;

/** Text that is pasted from a slide or a paper has spaces that only look like plain ones. */
public final class Spaces {
  private static final Pattern ANY_SPACE = Pattern.compile("\\h");

  private Spaces() {}

  /** The text with plain spaces, and none at its ends. */
  public static String plain(String text) {
    return ANY_SPACE.matcher(text).replaceAll(" ").strip();
  }
}
