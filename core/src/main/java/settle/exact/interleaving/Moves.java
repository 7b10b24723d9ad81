package settle.exact.interleaving;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import settle.protocol.Overview;
import settle.protocol.ProtocolModel;
import settle.protocol.Step;
import settle.protocol.Step.Kind;

/** Says what can happen in a global state, and which state follows. */
final class Moves {
  /** Hears of each move of a state. */
  @FunctionalInterface
  interface Visitor {
    /** {@code next} is only good until the call returns. */
    void visit(Kind kind, Item item, @Nullable Transition transition, Vector next);
  }

  private static final int NO_PLACE = -1;

  final Catalogue catalogue;
  private final ProtocolModel model;
  private final int size;
  private final int earlySpent;
  private final int firstPending;
  private final Bounds bounds;

  private final boolean mayBeDown;
  private final List<Item> faults = new ArrayList<>();
  private final Vector next = new Vector();
  private final Overview all;

  Moves(ProtocolModel model, Bounds bounds) {
    this.model = model;
    this.bounds = bounds;
    catalogue = new Catalogue(model);
    all = new Overview(model);
    size = model.size();
    earlySpent = size + 1 + (bounds.retries() == null ? 0 : size);
    firstPending = earlySpent + (bounds.earlyTimeouts() > 0 ? 1 : 0);

    mayBeDown = bounds.crashes() > 0 || !model.conditions().down().isEmpty();
    for (Kind kind : List.of(Kind.CRASH, Kind.RECOVER, Kind.RESET)) {
      for (int process :
          bounds.hasLeft(0, kind) ? model.conditions().faulty() : List.<Integer>of()) {
        faults.add(catalogue.item(Step.of(kind, 0, process, Step.EMPTY)));
      }
    }
  }

  /** Whether a move of this kind must be made some time, unlike a request or a fault. */
  static boolean isOwed(Kind kind) {
    return kind == Kind.RECEIVE || kind == Kind.MISS || (kind.isTimer() && kind != Kind.REQUEST);
  }

  /** Starts the processes in turn, as every run does, and returns the state after that. */
  Vector start(Visitor visitor) {
    Vector state = new Vector();
    state.reserve(firstPending);
    state.length = firstPending;
    for (int process = 0; process < size; process++) {
      state.values[process] = catalogue.number(model.initial(process));
    }
    for (int process = 0; process < size; process++) {
      Item opening = catalogue.item(model.opening(process));
      move(state, Kind.START, opening, NO_PLACE, visitor);
      state.reserve(next.length);
      System.arraycopy(next.values, 0, state.values, 0, next.length);
      state.length = next.length;
    }
    return state;
  }

  /** The processes of a state, as properties see them. Good until the next call. */
  Overview overview(Vector state) {
    for (int process = 0; process < size; process++) {
      all.set(process, catalogue.local(state.values[process]));
    }
    return all;
  }

  /** The items that are owed a move in a state. */
  IntStream owed(Vector state) {
    return IntStream.of(state.values)
        .limit(state.length)
        .skip(firstPending)
        .filter(item -> isOwed(catalogue.item(item).kind()));
  }

  /** Visits each move, and returns whether the bound on retries held a timeout back. */
  boolean expand(Vector state, Visitor visitor) {
    int spent = state.values[size];
    boolean mayLose = bounds.hasLeft(spent, Kind.LOSE);
    boolean mayDuplicate = bounds.hasLeft(spent, Kind.DUPLICATE);
    boolean inFlight = false;
    boolean timeouts = false;
    long lane = Long.MIN_VALUE;
    for (int place = firstPending; place < state.length; place++) {
      Item item = catalogue.item(state.values[place]);
      Kind kind = item.kind();
      timeouts |= kind == Kind.TIMEOUT;
      if (item.lane() != lane && kind != Kind.TIMEOUT) {
        boolean missed = kind == Kind.RECEIVE && !isUp(state, item.process());
        inFlight |= kind == Kind.RECEIVE;
        move(state, missed ? Kind.MISS : kind, item, place, visitor);
        if (kind == Kind.RECEIVE && !missed && mayLose) {
          move(state, Kind.LOSE, item, place, visitor);
        }
        if (kind == Kind.RECEIVE && !missed && mayDuplicate) {
          move(state, Kind.DUPLICATE, item, NO_PLACE, visitor);
        }
      }
      lane = item.lane();
    }
    boolean heldBack =
        timeouts && (inFlight ? fireEarly(state, visitor) : fireTimeouts(state, visitor));
    for (int index = 0; index < faults.size(); index++) {
      Item fault = faults.get(index);
      if (bounds.hasLeft(spent, fault.kind())
          && isUp(state, fault.process()) != (fault.kind() == Kind.RECOVER)) {
        move(state, fault.kind(), fault, NO_PLACE, visitor);
      }
    }
    return heldBack;
  }

  /** Only early timeouts have a budget, so that allowing them takes no execution away. */
  private boolean fireEarly(Vector state, Visitor visitor) {
    if (bounds.earlyTimeouts() == 0 || state.values[earlySpent] == bounds.earlyTimeouts()) {
      return false;
    }
    return fireTimeouts(
        state,
        (kind, item, transition, after) -> {
          after.values[earlySpent]++;
          visitor.visit(kind, item, transition, after);
        });
  }

  private boolean fireTimeouts(Vector state, Visitor visitor) {
    Integer retries = bounds.retries();
    boolean heldBack = false;
    for (int place = firstPending; place < state.length; place++) {
      Item item = catalogue.item(state.values[place]);
      if (item.kind() == Kind.TIMEOUT) {
        if (retries != null && state.values[size + 1 + item.process()] == retries) {
          heldBack = true;
        } else {
          move(state, Kind.TIMEOUT, item, place, visitor);
        }
      }
    }
    return heldBack;
  }

  private void move(Vector state, Kind kind, Item item, int taken, Visitor visitor) {
    int process = item.process();
    Transition transition =
        kind.reachesProcess() ? catalogue.transition(state.values[process], item) : null;
    next.reserve(state.length + (transition == null ? 0 : transition.added().length));
    System.arraycopy(state.values, 0, next.values, 0, state.length);
    next.length = state.length;
    if (taken != NO_PLACE) {
      System.arraycopy(state.values, taken + 1, next.values, taken, --next.length - taken);
    }
    if (kind == Kind.TIMEOUT && bounds.retries() != null) {
      next.values[size + 1 + process]++;
    }
    next.values[size] += Bounds.cost(kind);
    if (transition != null) {
      next.values[process] = transition.local();
      apply(kind, process, transition);
    }
    visitor.visit(kind, item, transition, next);
  }

  private void apply(Kind kind, int process, Transition transition) {
    // A message for a process that is down for good changes nothing, whenever it arrives.
    boolean forGood = mayBeDown && !bounds.hasLeft(next.values[size], Kind.RECOVER);
    if (transition.stopped().length > 0 || kind.isInjected()) {
      int kept = firstPending;
      for (int place = firstPending; place < next.length; place++) {
        Item item = catalogue.item(next.values[place]);
        boolean gone =
            item.timer() < 0
                ? forGood && !isUp(next, item.process())
                : (kind.clearsTimers() && item.process() == process) || transition.stops(item);
        next.values[kept] = item.number();
        kept += gone ? 0 : 1;
      }
      next.length = kept;
    }
    for (Item added : transition.added()) {
      if (!forGood || isUp(next, added.process())) {
        int place = next.length++;
        for (;
            place > firstPending && catalogue.item(next.values[place - 1]).lane() > added.lane();
            place--) {
          next.values[place] = next.values[place - 1];
        }
        next.values[place] = added.number();
      }
    }
  }

  private boolean isUp(Vector state, int process) {
    return !mayBeDown || catalogue.local(state.values[process]).isUp();
  }
}
