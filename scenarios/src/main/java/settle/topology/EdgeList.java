package settle.topology;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads one edge a line. JGraphT's reader of such lists would take a weight for a third node, and a
 * header or a comment for an edge.
 */
final class EdgeList {
  private static final Predicate<String> SOURCE =
      heading("source|src|from|(node|vertex|id|end)[ _-]?[1a]");
  private static final Predicate<String> TARGET =
      heading("target|dst|dest|destination|to|(node|vertex|id|end)[ _-]?[2b]");
  private static final Predicate<String> NUMBER =
      Pattern.compile("[+-]?[\\d.,]++([eE][+-]?\\d+)?").asMatchPredicate();
  private static final Predicate<String> NOTHING =
      Pattern.compile("[\\s,;|\"]*+((#|%|//).*)?").asMatchPredicate();
  private static final int HEAD_LINES = 20;
  private static final String USE_A_HEADER =
      "Put # before a line that is no edge, or name two columns source and target in a header. Other"
          + " formats are told by their endings: .dot, .gv, .gml, .graphml";

  private final List<String> lines;
  private final int[] used;
  private final char separator;

  private EdgeList(String text) {
    lines = text.replace('\u00a0', ' ').lines().toList();
    used = IntStream.range(0, lines.size()).filter(at -> !NOTHING.test(lines.get(at))).toArray();
    // A title may stand at the top and a note at the bottom, but the middle is data.
    separator = used.length == 0 ? ' ' : Row.separator(lines.get(used[used.length / 2]));
  }

  static void read(String text, Listing listing, Consumer<String> notices) {
    EdgeList list = new EdgeList(text);
    for (int at = 0; at < Math.min(HEAD_LINES, list.used.length); at++) {
      Row row = list.row(at);
      int source = column(row, SOURCE);
      int target = column(row, TARGET);
      if (source >= 0 && target >= 0) {
        list.refuseStrayText(at + 1, source, target);
        list.rows(at + 1).forEach(edge -> add(edge, source, target, listing));
        return;
      }
    }
    if (list.used.length > 0) {
      list.readWithoutHeader(listing, notices);
    }
  }

  private void readWithoutHeader(Listing listing, Consumer<String> notices) {
    int skipped =
        (int)
            rows(0)
                .limit(HEAD_LINES)
                .takeWhile(row -> row.cells().stream().noneMatch(NUMBER))
                .count();
    int first =
        skipped > 0
                && 2 * skipped <= used.length
                && rows(skipped).allMatch(row -> isNumeric(row, 0, 1))
            ? skipped
            : 0;
    if (first > 0) {
      notices.accept("took what stands above line " + row(first).line() + " for a heading");
    }
    Row top = row(first);
    refuseCounts(top, first);
    refuseStrayText(first, 0, 1);
    refuseUnknownHeader(top, first);
    int width = row(used.length / 2).cells().size();
    rows(first)
        .forEach(
            row -> {
              if (row.cells().size() != width || !row.cells().stream().skip(2).allMatch(NUMBER)) {
                throw row.refusal(
                    "is not two nodes and the same weights as the other lines. " + USE_A_HEADER);
              }
              add(row, 0, 1, listing);
            });
    if (width > 2
        && width == used.length - first
        && (width > 3 || rows(first).allMatch(EdgeList::isBits))) {
      throw top.refusal("begins a square matrix, and not a list of edges. " + USE_A_HEADER);
    }
    if (width > 2) {
      notices.accept("took the first two of " + width + " columns for the ends of each edge");
    }
  }

  /** Some lists begin with the numbers of nodes and of edges, which look like an edge. */
  private void refuseCounts(Row top, int first) {
    if (top.cell(1).equals(Integer.toString(used.length - first - 1))) {
      long nodes = rows(first + 1).flatMap(row -> row.cells().stream().limit(2)).distinct().count();
      if (top.cell(0).equals(Long.toString(nodes))) {
        throw top.refusal("may be the numbers of nodes and edges. " + USE_A_HEADER);
      }
    }
  }

  /** Above named nodes, a header in words of its own would pass for an edge that joins no other. */
  private void refuseUnknownHeader(Row top, int first) {
    List<String> names = List.of(top.cell(0), top.cell(1));
    if (used.length - first > 1
        && names.stream().noneMatch(NUMBER.or(String::isEmpty))
        && rows(first + 1)
            .noneMatch(row -> names.contains(row.cell(0)) || names.contains(row.cell(1)))) {
      throw top.refusal("may be a header, since no other line has these names. " + USE_A_HEADER);
    }
  }

  /** A row of units or totals stands first or last, and would pass for an edge between names. */
  private void refuseStrayText(int first, int source, int target) {
    int last = used.length - 1;
    if (last - first >= 3
        && rows(first + 1)
            .limit(last - first - 1L)
            .allMatch(row -> isNumeric(row, source, target))) {
      for (Row row : List.of(row(first), row(last))) {
        if (!isNumeric(row, source, target)) {
          throw row.refusal("does not have two numbers, as the other lines do. " + USE_A_HEADER);
        }
      }
    }
  }

  private static void add(Row row, int source, int target, Listing listing) {
    String one = Listing.normalized(row.cell(source));
    String other = Listing.normalized(row.cell(target));
    if (one.isEmpty() || other.isEmpty()) {
      throw row.refusal("lacks an end of its edge. " + USE_A_HEADER);
    }
    // Files that were joined repeat their header.
    if (!SOURCE.test(one) || !TARGET.test(other)) {
      listing.mention(one);
      listing.mention(other);
      listing.edge(one, other);
    }
  }

  private static boolean isNumeric(Row row, int source, int target) {
    return NUMBER.test(row.cell(source)) && NUMBER.test(row.cell(target));
  }

  private static boolean isBits(Row row) {
    return List.of("0", "1").containsAll(row.cells());
  }

  private static int column(Row row, Predicate<String> heading) {
    return IntStream.range(0, row.cells().size())
        .filter(at -> heading.test(row.cell(at)))
        .findFirst()
        .orElse(-1);
  }

  private static Predicate<String> heading(String words) {
    return Pattern.compile("(?i)(" + words + ")([ _-]?node)?([ _-]?id)?").asMatchPredicate();
  }

  private Stream<Row> rows(int from) {
    return IntStream.range(from, used.length).mapToObj(this::row);
  }

  private Row row(int at) {
    return Row.split(used[at] + 1, lines.get(used[at]), separator);
  }
}
