package settle.output;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Finds one order for the columns of rows that don't all have the same ones. */
public final class Columns {
  private Columns() {}

  /** Every name once. A new one goes right after the name that it followed in its row. */
  public static List<String> merged(List<? extends Collection<String>> rows) {
    List<String> merged = new ArrayList<>();
    for (List<String> row : rows.stream().map(List::copyOf).distinct().toList()) {
      int place = 0;
      for (String name : row) {
        if (!merged.contains(name)) {
          merged.add(place, name);
        }
        place = merged.indexOf(name) + 1;
      }
    }
    return merged;
  }
}
