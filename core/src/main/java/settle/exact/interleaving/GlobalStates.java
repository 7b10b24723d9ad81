package settle.exact.interleaving;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import settle.exact.space.Digraph;
import settle.exact.space.Ints;
import settle.protocol.Step;

/**
 * The global states found so far, each with the one from which it was first reached. As a graph it
 * has only the moves that are owed: requests and faults run out, so no cycle has any.
 */
final class GlobalStates implements Digraph {
  /** A move, and the state that it leads to. */
  record Edge(Step step, int item, @Nullable Transition transition, int target) {}

  /** Its parent, its first edge, and what the search for cycles keeps. */
  private static final int INTS_PER_STATE = 9;

  final Moves moves;
  final Store store = new Store();
  private final Ints parents = new Ints();
  private final Ints firstEdges = new Ints();
  private final Ints targets = new Ints();

  private long movesFound;
  private boolean leadsBack;

  GlobalStates(Moves moves, Vector first) {
    this.moves = moves;
    parents.add(number(first));
    firstEdges.add(0);
  }

  long bytes() {
    return store.bytes()
        + moves.catalogue.bytes()
        + Integer.BYTES * ((long) INTS_PER_STATE * parents.size() + targets.size());
  }

  boolean isFull() {
    return store.size() >= Store.MOST_STATES || targets.size() >= 2 * Store.MOST_STATES;
  }

  long movesFound() {
    return movesFound;
  }

  /** Whether an edge leads to a state that was found no later, as one on each cycle must. */
  boolean leadsBack() {
    return leadsBack;
  }

  /** Adds the moves of the next states. */
  void add(Batch batch) {
    int[] numbers = store.intern(batch.results);
    for (int state = 0; state < batch.ends.size(); state++) {
      addMoves(
          batch, numbers, state == 0 ? 0 : batch.ends.getInt(state - 1), batch.ends.getInt(state));
    }
    movesFound += numbers.length;
  }

  private void addMoves(Batch batch, int[] numbers, int from, int to) {
    int source = nodes();
    for (int move = from; move < to; move++) {
      int target = numbers[move];
      if (target == parents.size()) {
        parents.add(source);
      }
      if (!batch.optional.get(move)) {
        targets.add(target);
        leadsBack |= target <= source;
      }
    }

    firstEdges.add(targets.size());
  }

  Vector load(int number) {
    Vector state = new Vector();
    store.from(number).next(state);
    return state;
  }

  private int number(Vector state) {
    Packed packed = new Packed();
    packed.add(state);
    return store.intern(packed)[0];
  }

  /** The moves of a state that has been expanded, worked out again. */
  List<Edge> edges(int number) {
    List<Edge> edges = new ArrayList<>();
    moves.expand(
        load(number),
        (kind, item, transition, next) ->
            edges.add(new Edge(item.step().as(kind), item.number(), transition, number(next))));
    return edges;
  }

  /** A shortest way from the first state. */
  List<Step> pathTo(int number) {
    List<Step> path = new ArrayList<>();
    for (int state = number; state > 0; state = parents.get(state)) {
      int target = state;
      path.add(
          edges(parents.get(state)).stream()
              .filter(edge -> edge.target == target)
              .findFirst()
              .orElseThrow()
              .step);
    }
    Collections.reverse(path);
    return path;
  }

  /** The states whose moves have been added. */
  @Override
  public int nodes() {
    return firstEdges.size() - 1;
  }

  @Override
  public int firstEdgeOfNode(int node) {
    return firstEdges.get(node);
  }

  @Override
  public int target(int edge) {
    int target = targets.get(edge);
    return target < nodes() ? target : -1;
  }
}
