package settle.exact.interleaving;

import java.util.List;
import org.jspecify.annotations.Nullable;
import settle.exact.interleaving.Findings.Failure;
import settle.protocol.Overview;
import settle.protocol.Property;
import settle.protocol.Step;
import settle.protocol.Step.Kind;

/**
 * Works out the moves of each state in turn, and judges them. It never touches the numbering of
 * states, so it can run beside it.
 */
final class Expander implements Moves.Visitor {
  private final Moves moves;
  private final Findings findings;
  private final boolean everyStep;
  private final Vector state = new Vector();
  private Batch batch = new Batch();
  private int expanded;
  private boolean anyOwed;

  Expander(Moves moves, Findings findings) {
    this.moves = moves;
    this.findings = findings;
    everyStep = findings.properties.stream().anyMatch(Property::everyStep);
  }

  /** The first state. A property that fails on the way there has an empty path. */
  Vector start() {
    return moves.start(
        (kind, item, transition, next) -> judge(transition, next, kind, /* item= */ null));
  }

  /** The number of the next state to expand. */
  int expanded() {
    return expanded;
  }

  /** Expands the next states. A failure ends the batch, since it may end the search. */
  void fill(Batch empty, Store.Run states) {
    batch = empty;
    int failed = findings.failed();
    while (!batch.isFull() && findings.failed() == failed && states.next(state)) {
      anyOwed = false;
      boolean heldBack = moves.expand(state, this);
      findings.retriesRanOut |= heldBack;
      if (!anyOwed) {
        judgeEnd(heldBack);
      }
      batch.ends.add(batch.results.size());
      expanded++;
    }
  }

  @Override
  public void visit(Kind kind, Item item, @Nullable Transition transition, Vector next) {
    if (Moves.isOwed(kind)) {
      anyOwed = true;
    } else {
      batch.optional.set(batch.results.size());
    }
    batch.results.add(next);
    judge(transition, next, kind, item);
  }

  private void judge(@Nullable Transition transition, Vector next, Kind kind, @Nullable Item item) {
    if (transition != null && (everyStep || transition.moves())) {
      Overview all = moves.overview(next);
      for (int index = 0; index < findings.properties.size(); index++) {
        Property property = findings.properties.get(index);
        if (findings.isOpen(index)
            && property.breach(all, transition.before(), transition.reaction()) != null) {
          List<Step> last = item == null ? List.of() : List.of(item.step().as(kind));
          findings.fail(index, new Failure(expanded, last, false));
        }
      }
    }
  }

  /** A goal that is unmet at the end fails, unless a timeout that was held back might meet it. */
  private void judgeEnd(boolean heldBack) {
    Overview all = moves.overview(state);
    for (int index = 0; index < findings.properties.size(); index++) {
      if (findings.isOpen(index) && findings.properties.get(index).unmet(all) != null) {
        if (heldBack) {
          findings.cutOff.set(index);
        } else {
          findings.fail(index, new Failure(expanded, List.of(), false));
        }
      }
    }
  }
}
