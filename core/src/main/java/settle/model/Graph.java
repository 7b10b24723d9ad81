package settle.model;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import settle.input.Refusal;

/** Who is linked to whom: an undirected graph without loops or parallel edges, on 0 to n-1. */
public final class Graph {
  private final String name;
  private final Adjacency neighbours;
  private final IntFunction<String> labels;
  private final int wholeSize;

  private Graph(String name, Adjacency neighbours, IntFunction<String> labels, int wholeSize) {
    this.wholeSize = wholeSize;
    this.name = name;
    this.neighbours = neighbours;
    this.labels = labels;
  }

  /** The graph whose edges join {@code ends[0]} to {@code ends[1]}, and so on in pairs. */
  public static Graph of(String name, int size, int[] ends, IntFunction<String> labels) {
    int[] starts = new int[size + 1];
    for (int node : ends) {
      if (node < 0 || node >= size || ends.length % 2 != 0) {
        throw new Refusal(name + ": each edge needs two ends from 0 to " + (size - 1));
      }
      starts[node]++;
    }
    Arrays.parallelPrefix(starts, Integer::sum);
    int[] others = new int[ends.length];
    for (int end = 0; end < ends.length; end++) {
      others[--starts[ends[end]]] = ends[end ^ 1];
    }
    return new Graph(
        name,
        Adjacency.of(size, node -> row(node, others, starts[node], starts[node + 1])),
        labels,
        size);
  }

  public static Graph of(String name, int size, int[] ends) {
    return of(name, size, ends, Graph::numbered);
  }

  public static Graph ring(int size) {
    return of(
        "ring", size, IntStream.range(0, 2 * size).map(end -> (end + 1) / 2 % size).toArray());
  }

  public static Graph line(int size) {
    return of("line", size, IntStream.range(0, 2 * size - 2).map(end -> (end + 1) / 2).toArray());
  }

  /** The other ends of a node's edges, sorted, without repeats and without the node itself. */
  private static int[] row(int node, int[] others, int from, int to) {
    Arrays.sort(others, from, to);
    int kept = from;
    for (int at = from; at < to; at++) {
      if (others[at] != node && (kept == from || others[at] != others[kept - 1])) {
        others[kept++] = others[at];
      }
    }
    return Arrays.copyOfRange(others, from, kept);
  }

  private static String numbered(int node) {
    return "P" + node;
  }

  public String name() {
    return name;
  }

  public int size() {
    return neighbours.size();
  }

  /** The size of the graph of which this is the largest component, or else its own. */
  public int wholeSize() {
    return wholeSize;
  }

  public int edgeCount() {
    return neighbours.total() / 2;
  }

  /** Each node's neighbours, in ascending order. */
  public Adjacency neighbours() {
    return neighbours;
  }

  /** Each edge once, lower end first, as {@link #of} takes them. */
  public int[] ends() {
    IntArrayList ends = new IntArrayList(neighbours.total());
    for (int node = 0; node < size(); node++) {
      for (int other : neighbours.row(node)) {
        if (node < other) {
          ends.add(node);
          ends.add(other);
        }
      }
    }
    return ends.toIntArray();
  }

  /** What the user calls this node. Labels need not be distinct. */
  public String label(int node) {
    return labels.apply(node);
  }

  /** For each node, the edges on a shortest way to it from the source, or -1 if there is no way. */
  public int[] hopsFrom(int source) {
    int[] hops = new int[size()];
    Arrays.fill(hops, -1);
    hops[source] = 0;
    IntArrayList reached = IntArrayList.of(source);
    for (int at = 0; at < reached.size(); at++) {
      int node = reached.getInt(at);
      for (int next : neighbours.row(node)) {
        if (hops[next] < 0) {
          hops[next] = hops[node] + 1;
          reached.add(next);
        }
      }
    }
    return hops;
  }

  /** For each node, its component. Components are numbered from 0 by their lowest node. */
  public int[] components() {
    int[] component = new int[size()];
    Arrays.fill(component, -1);
    IntArrayList open = new IntArrayList();
    for (int first = 0, count = 0; first < size(); first++) {
      if (component[first] >= 0) {
        continue;
      }
      component[first] = count++;
      open.push(first);
      while (!open.isEmpty()) {
        for (int next : neighbours.row(open.popInt())) {
          if (component[next] < 0) {
            component[next] = component[first];
            open.push(next);
          }
        }
      }
    }
    return component;
  }

  /** The component with the most nodes, or the first of several such. Nodes keep their order. */
  public Graph largestComponent() {
    int[] component = components();
    int[] sizes = new int[size()];
    int[] renumbered = new int[size()];
    Arrays.setAll(renumbered, node -> sizes[component[node]]++);
    int largest = IntStream.range(0, size()).reduce(0, (a, b) -> sizes[b] > sizes[a] ? b : a);
    int[] kept = IntStream.range(0, size()).filter(node -> component[node] == largest).toArray();
    int[] ends =
        Arrays.stream(ends())
            .filter(end -> component[end] == largest)
            .map(end -> renumbered[end])
            .toArray();
    return new Graph(
        name, of(name, kept.length, ends).neighbours, node -> label(kept[node]), wholeSize);
  }
}
