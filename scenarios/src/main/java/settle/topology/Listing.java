package settle.topology;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jgrapht.nio.EventDrivenImporter;
import settle.input.Memory;
import settle.input.Refusal;
import settle.model.Graph;
import settle.output.Figures;

/** The nodes and edges that a file lists. Nodes are told apart by id, and never by label. */
final class Listing {
  private static final Pattern WHOLE_NUMBER = Pattern.compile("-?\\d{1,18}");
  private static final Pattern PADDED_NUMBER = Pattern.compile("\\+?0*(\\d{1,18})(\\.0+)?");
  private static final Pattern FINAL_STOP = Pattern.compile("\\.$");
  private static final int BYTES_PER_END = 32;
  private static final int ENDS_BETWEEN_CHECKS = 1 << 20;

  private final Object2IntMap<String> places = new Object2IntOpenHashMap<>();
  private final List<String> ids = new ArrayList<>();
  private final List<String> labels = new ArrayList<>();
  private final BitSet declared = new BitSet();
  private final IntArrayList ends = new IntArrayList();

  /** Spreadsheets write node 7 as 7.0 or 007, and macOS may write é as two characters. */
  static String normalized(String id) {
    var number = PADDED_NUMBER.matcher(id);
    return number.matches() ? number.group(1) : Normalizer.normalize(id, Normalizer.Form.NFC);
  }

  /** Declares a node, in a format that declares each once. */
  void declare(String id) {
    if (declared.get(place(id))) {
      throw new Refusal("two nodes have the id " + id);
    }
    mention(id);
  }

  /** Declares a node, in a format where it is enough to name one. */
  void mention(String id) {
    declared.set(place(id));
  }

  void label(String id, String label) {
    if (!label.isBlank()) {
      labels.set(place(id), label.strip());
    }
  }

  void edge(String one, String other) {
    ends.add(place(one));
    ends.add(place(other));
    // One short line of DOT can join every node of a set to every node of another.
    if (ends.size() % ENDS_BETWEEN_CHECKS == 0) {
      Memory.require((double) ends.size() * BYTES_PER_END, "its edges", "Choose a smaller graph");
    }
  }

  /** Takes each node and label that an importer of JGraphT finds. */
  void listenTo(EventDrivenImporter<String, ?> importer) {
    importer.addVertexConsumer(this::declare);
    importer.addVertexAttributeConsumer(
        (key, value) -> {
          if (key.getSecond().equalsIgnoreCase("label") && value != null) {
            // DOT's \N stands for the node's id.
            label(key.getFirst(), value.getValue().replace("\\N", key.getFirst()));
          }
        });
  }

  /** Where naming a node declares it, a slip of the pen makes a new one. */
  void noteLookalikes(Consumer<String> notices) {
    Map<String, String> spellings = new HashMap<>();
    for (String id : ids) {
      String bare = Normalizer.normalize(id, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
      String other = spellings.put(FINAL_STOP.matcher(bare).replaceFirst(""), id);
      if (other != null) {
        notices.accept(
            "took names as alike as '" + other + "' and '" + id + "' for different nodes");
        return;
      }
    }
  }

  Graph graph(String name, Consumer<String> notices) {
    if (ids.isEmpty()) {
      throw new Refusal("it has no nodes");
    }
    if (declared.nextClearBit(0) < ids.size()) {
      throw new Refusal(
          "an edge ends at " + ids.get(declared.nextClearBit(0)) + ", and no node has that id");
    }
    int[] order = order();
    int[] numbers = new int[order.length];
    IntStream.range(0, order.length).forEach(number -> numbers[order[number]] = number);
    int[] joined = ends.intStream().map(place -> numbers[place]).toArray();
    List<String> shown = Arrays.stream(order).mapToObj(labels::get).toList();
    Graph graph = Graph.of(name, order.length, joined, shown::get);
    int listed = joined.length / 2;
    long loops =
        IntStream.range(0, listed).filter(at -> joined[2 * at] == joined[2 * at + 1]).count();
    long parallel = listed - loops - graph.edgeCount();
    if (parallel > 0) {
      notices.accept("merged " + Figures.count(parallel, "parallel edge", "parallel edges"));
    }
    if (loops > 0) {
      notices.accept("dropped " + Figures.count(loops, "self-loop", "self-loops"));
    }
    return graph;
  }

  /** By id where all ids are numbers, so that node 0 is P0; otherwise as the file has them. */
  private int[] order() {
    int[] order = IntStream.range(0, ids.size()).toArray();
    if (ids.stream().allMatch(WHOLE_NUMBER.asMatchPredicate())) {
      long[] values = ids.stream().mapToLong(Long::parseLong).toArray();
      IntArrays.stableSort(order, (a, b) -> Long.compare(values[a], values[b]));
    }
    return order;
  }

  private int place(String id) {
    int place = places.getOrDefault(id, ids.size());
    if (place == ids.size()) {
      places.put(id, place);
      ids.add(id);
      labels.add(id);
    }
    return place;
  }
}
