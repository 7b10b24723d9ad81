package settle.exact.interleaving;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayFIFOQueue;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import settle.exact.interleaving.GlobalStates.Edge;
import settle.exact.space.Components;
import settle.protocol.Step;

/**
 * Finds the states on fair cycles. A cycle is fair if no message or timer stays pending all the way
 * round without being taken or set anew. A component has such a cycle just if its tour of every
 * edge is one.
 */
final class FairCycles {
  private record Arrival(int from, Edge edge) {}

  private final GlobalStates states;
  private final Components components;
  private final BitSet judged = new BitSet();
  private final BitSet fair = new BitSet();
  private final BitSet trapped = new BitSet();

  FairCycles(GlobalStates states) {
    this.states = states;
    components = new Components(states);
  }

  boolean isOnCycle(int state) {
    return components.size(components.of(state)) > 1
        || IntStream.range(states.firstEdgeOfNode(state), states.firstEdgeOfNode(state + 1))
            .anyMatch(edge -> states.target(edge) == state);
  }

  /** For a state that is on some cycle. */
  boolean isOnFairCycle(int state) {
    int component = components.of(state);
    if (!judged.get(component)) {
      judged.set(component);
      BitSet passedOver = owed(state);
      int end = components.firstMember(component + 1);
      for (int position = components.firstMember(component);
          position < end && !passedOver.isEmpty();
          position++) {
        inside(components.member(position)).forEach(edge -> settle(passedOver, edge));
      }
      fair.set(component, passedOver.isEmpty());
      trapped.set(component, !passedOver.isEmpty() && hasNoWayOut(component));
    }
    return fair.get(component);
  }

  /**
   * For a state on some cycle: whether it is caught for ever among unfair cycles. That happens when
   * messages never stop, so that a timeout which waits for quiet can never fire.
   */
  boolean isTrapped(int state) {
    int component = components.of(state);
    return !isOnFairCycle(state) && trapped.get(component);
  }

  private boolean hasNoWayOut(int component) {
    return IntStream.range(components.firstMember(component), components.firstMember(component + 1))
        .map(components::member)
        .flatMap(
            state ->
                IntStream.range(states.firstEdgeOfNode(state), states.firstEdgeOfNode(state + 1)))
        .allMatch(edge -> components.of(states.target(edge)) == component);
  }

  /** A short fair cycle from a state that is on one, and back. */
  List<Step> cycleFrom(int start) {
    List<Step> cycle = new ArrayList<>();
    BitSet passedOver = owed(start);
    int at = start;
    while (!passedOver.isEmpty() || at != start) {
      Predicate<Edge> wanted =
          passedOver.isEmpty() ? edge -> edge.target() == start : edge -> settles(passedOver, edge);
      for (Edge edge : pathToNearest(at, wanted)) {
        cycle.add(edge.step());
        settle(passedOver, edge);
        at = edge.target();
      }
    }
    return cycle;
  }

  private List<Edge> pathToNearest(int start, Predicate<Edge> wanted) {
    var arrivals = new Int2ObjectOpenHashMap<Arrival>();
    IntArrayFIFOQueue queue = new IntArrayFIFOQueue();
    for (int state = start; ; state = queue.dequeueInt()) {
      for (Edge edge : inside(state)) {
        if (wanted.test(edge)) {
          List<Edge> path = new ArrayList<>(List.of(edge));
          for (int back = state; back != start; back = arrivals.get(back).from) {
            path.add(arrivals.get(back).edge);
          }
          Collections.reverse(path);
          return path;
        }
        if (edge.target() != start
            && arrivals.putIfAbsent(edge.target(), new Arrival(state, edge)) == null) {
          queue.enqueue(edge.target());
        }
      }
    }
  }

  private List<Edge> inside(int state) {
    return states.edges(state).stream()
        .filter(
            edge ->
                edge.target() < states.nodes()
                    && components.of(edge.target()) == components.of(state))
        .toList();
  }

  /** Strikes off what the edge takes or sets anew, and what is no longer pending after it. */
  private void settle(BitSet passedOver, Edge edge) {
    passedOver.clear(edge.item());
    Transition transition = edge.transition();
    for (int item : passedOver.stream().toArray()) {
      if (transition != null && transition.stops(states.moves.catalogue.item(item))) {
        passedOver.clear(item);
      }
    }
    passedOver.and(owed(edge.target()));
  }

  private boolean settles(BitSet passedOver, Edge edge) {
    BitSet left = (BitSet) passedOver.clone();
    settle(left, edge);
    return !left.equals(passedOver);
  }

  private BitSet owed(int state) {
    BitSet items = new BitSet();
    states.moves.owed(states.load(state)).forEach(items::set);
    return items;
  }
}
