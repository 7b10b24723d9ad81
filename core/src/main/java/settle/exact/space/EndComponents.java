package settle.exact.space;

import java.util.BitSet;

/**
 * The places where an execution can stay forever: sets of nodes in which, by the right choices,
 * each node is visited again and again and chance cannot lead out.
 *
 * <p>Without randomized rules these are the components with a cycle. With one choice for each node,
 * they are the components that no edge leaves.
 */
public final class EndComponents {
  private final StateGraph graph;
  private final BitSet nodes;
  private final BitSet barred = new BitSet();
  private Components components;

  /** The largest that lie within some nodes. */
  public EndComponents(StateGraph graph, BitSet within) {
    this(graph, (BitSet) within.clone(), new Components(graph, within, new BitSet()));
  }

  /** The largest in the whole graph, whose components these are. */
  public EndComponents(StateGraph graph, Components whole) {
    this(graph, Components.everyNode(graph), whole);
  }

  private EndComponents(StateGraph graph, BitSet nodes, Components components) {
    this.graph = graph;
    this.nodes = nodes;
    this.components = components;
    refine();
  }

  /** Takes nodes away, and finds the largest within the rest. */
  public void remove(BitSet unwanted) {
    nodes.andNot(unwanted);
    components = new Components(graph, nodes, barred);
    refine();
  }

  /** The nodes of all of them. The caller must not change the set. */
  public BitSet nodes() {
    return nodes;
  }

  /** These also have single nodes that are not among the {@link #nodes}. */
  public Components components() {
    return components;
  }

  /** Whether a choice, at one of the nodes, is sure to stay in its component. */
  public boolean stays(int choice) {
    return !barred.get(graph.firstEdge(choice));
  }

  private void refine() {
    while (barChoicesThatLeave()) {
      components = new Components(graph, nodes, barred);
    }
  }

  /** Also drops the nodes that have no choice left. Says whether a component may have split. */
  private boolean barChoicesThatLeave() {
    boolean splits = false;
    for (int node = nodes.nextSetBit(0); node >= 0; node = nodes.nextSetBit(node + 1)) {
      int component = components.of(node);
      boolean canStay = false;
      for (int choice = graph.firstChoice(node), last = graph.firstChoice(node + 1);
          choice < last;
          choice++) {
        int first = graph.firstEdge(choice);
        int end = graph.firstEdge(choice + 1);
        if (!barred.get(first)) {
          boolean joins = false;
          boolean leaves = false;
          for (int edge = first; edge < end; edge++) {
            boolean inside = components.of(graph.target(edge)) == component;
            joins |= inside;
            leaves |= !inside || !nodes.get(graph.target(edge));
          }
          if (leaves) {
            barred.set(first, end);
            splits |= joins;
          }
          canStay |= !leaves;
        }
      }
      if (!canStay) {
        nodes.clear(node);
      }
    }
    return splits;
  }
}
