package settle.input;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Looks up a name as people type it, and suggests the nearest one when it is wrong. */
public final class Names {
  private static final int MOST_LISTED = 12;

  private Names() {}

  /** The choice with this name, whatever the letter case and with {@code _} for {@code -}. */
  public static <T> T find(
      String kind, String typed, Collection<T> choices, Function<T, String> name) {
    return choices.stream()
        .filter(choice -> name.apply(choice).equals(typed))
        .findFirst()
        .or(() -> choices.stream().filter(choice -> same(name.apply(choice), typed)).findFirst())
        .orElseThrow(() -> unknown(kind, typed, choices.stream().map(name).toList()));
  }

  /** The constant whose {@link #of name} this is. */
  public static <E extends Enum<E>> E find(String kind, String typed, Class<E> type) {
    return find(kind, typed, List.of(type.getEnumConstants()), Names::of);
  }

  /** How users spell a constant: {@code central-by-move} for {@code CENTRAL_BY_MOVE}. */
  public static String of(Enum<?> constant) {
    return spelt(constant.name());
  }

  public static boolean same(String one, String other) {
    return plain(one).equals(plain(other));
  }

  public static Refusal unknown(String kind, String typed, Collection<String> known) {
    String problem = "unknown " + kind + " '" + typed + "'";
    if (known.isEmpty()) {
      return new Refusal(problem + ": there are none");
    }
    LevenshteinDistance edits = LevenshteinDistance.getDefaultInstance();
    String nearest =
        known.stream()
            .min(Comparator.comparingInt(name -> edits.apply(plain(name), plain(typed))))
            .orElseThrow();
    boolean listed = known.size() > 1 && known.size() <= MOST_LISTED;
    return new Refusal(
        problem
            + ". Did you mean '"
            + nearest
            + "'?"
            + (listed ? " The choices are " + String.join(", ", known) + "." : ""));
  }

  private static String plain(String name) {
    return spelt(Spaces.plain(name));
  }

  private static String spelt(String name) {
    return name.toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
