package settle.topology;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;
import settle.input.Refusal;

/**
 * Reads GML. JGraphT's importer refuses an edge whose id is a string, skips one that lacks an end,
 * and needs a kilobyte of heap for each.
 */
final class Gml {
  private static final Pattern ITEM =
      Pattern.compile(
          "\\G\\s*+(?:#.*+|(\\])|([A-Za-z_][\\w.-]*+)\\s*+(\"(?:[^\"\\\\]++|\\\\.)*+\"|\\[|[^\\s\\[\\]\"]++))");

  private final String text;
  private final Listing listing;
  private final Matcher item;
  private final Map<String, String> fields = new HashMap<>();
  private int position;

  private Gml(String text, Listing listing) {
    this.text = text;
    this.listing = listing;
    item = ITEM.matcher(text);
  }

  static void read(String text, Listing listing) {
    new Gml(text, listing).read();
  }

  private void read() {
    Deque<String> open = new ArrayDeque<>();
    for (int graphs = 0; item.find(); position = item.end()) {
      boolean inEntry = open.size() == 2 && open.getFirst().equals("graph");
      if (item.group(1) != null) {
        if (open.isEmpty()) {
          throw at("a ] closes nothing");
        }
        String kind = open.removeLast();
        if (inEntry) {
          keep(kind);
        }
      } else if (item.group(2) != null) {
        String key = item.group(2).toLowerCase(Locale.ROOT);
        if (item.group(3).equals("[")) {
          open.addLast(key);
          if (open.size() == 1 && key.equals("graph") && ++graphs > 1) {
            throw at("a second graph begins, and a file may hold one");
          }
        } else if (inEntry) {
          fields.put(key, unquoted(item.group(3)));
        }
      }
    }
    if (!text.substring(position).isBlank()) {
      throw at("GML needs a key and its value here");
    }
    if (!open.isEmpty()) {
      throw new Refusal("it ends before the ] that closes '" + open.getLast() + "'");
    }
  }

  private void keep(String kind) {
    if (kind.equals("node")) {
      String id = id(kind, "id");
      listing.declare(id);
      listing.label(id, fields.getOrDefault("label", ""));
    } else if (kind.equals("edge")) {
      listing.edge(id(kind, "source"), id(kind, "target"));
    }
    fields.clear();
  }

  private String id(String kind, String key) {
    String value = fields.getOrDefault(key, "");
    if (value.isBlank()) {
      throw at("the " + kind + " that ends here has no " + key);
    }
    return Listing.normalized(value);
  }

  private static String unquoted(String value) {
    return value.startsWith("\"")
        ? StringEscapeUtils.unescapeHtml4(value.substring(1, value.length() - 1))
        : value;
  }

  private Refusal at(String problem) {
    int next = text.length() - text.substring(position).stripLeading().length();
    return new Refusal(
        "line " + (text.chars().limit(next).filter(c -> c == '\n').count() + 1) + ": " + problem);
  }
}
