package settle.exact.interleaving;

import java.util.List;
import settle.exact.interleaving.Findings.Failure;
import settle.exact.space.Effort;
import settle.exact.space.Workers;
import settle.input.Memory;
import settle.input.Refusal;
import settle.protocol.Property;
import settle.protocol.ProtocolModel;

/**
 * Searches all executions of a protocol, breadth first, so that counterexamples are shortest. While
 * one thread works out a batch of moves, another numbers the results of the batch before. The
 * batches, and so all results, are the same on one thread.
 */
public final class Interleavings {
  /**
   * A broken protocol may have no end of states, and its user is waiting for the counterexample.
   */
  private static final long MOST_STATES_AFTER_A_FAILURE = 3_000_000;

  private final ProtocolModel model;
  private final Findings findings;
  private final Expander expander;
  private final GlobalStates states;

  private Interleavings(ProtocolModel model, List<Property> wanted, Bounds bounds) {
    this.model = model;
    Moves moves = new Moves(model, bounds);
    findings = new Findings(model, wanted);
    expander = new Expander(moves, findings);
    states = new GlobalStates(moves, expander.start());
  }

  /** Searches as far as the heap allows. */
  public static Proof verify(ProtocolModel model, Bounds bounds) {
    return verify(model, model.properties(), bounds, Long.MAX_VALUE, Effort.quiet());
  }

  /** Refuses if it reaches {@code mostStates} or fills the heap, and has found nothing wrong. */
  public static Proof verify(
      ProtocolModel model, List<Property> wanted, Bounds bounds, long mostStates, Effort effort) {
    requireSearchable(model);
    try {
      return new Interleavings(model, wanted, bounds).search(mostStates, effort);
    } catch (OutOfMemoryError full) {
      // Between two looks at the heap, a few states of a large instance can fill it.
      throw tooLarge(model, "fit in the heap. The search stopped");
    }
  }

  public static void requireSearchable(ProtocolModel model) {
    if (model.hasPhysicalClocks()) {
      throw new Refusal(
          model.name()
              + " reads physical clocks, and the search has no time. Sample it with `campaign`.");
    }
  }

  private Proof search(long mostStates, Effort effort) {
    boolean complete = explore(mostStates, effort);
    if (states.leadsBack()) {
      findLoops();
    }
    if (findings.failed() == 0) {
      int found = states.store.size();
      if (!complete) {
        throw tooLarge(
            model,
            (found > mostStates ? "the limit of " + mostStates : "fit in the heap")
                + ". The search stopped at "
                + found);
      }
      findings.requireDecided();
    }
    return findings.proof(states, complete);
  }

  /** Says whether it has seen every state. */
  private boolean explore(long mostStates, Effort effort) {
    Batch ready = new Batch();
    Batch spare = new Batch();
    while (states.nodes() < states.store.size()) {
      effort.progress().report("searching", states.nodes(), 0);
      boolean curtailed = findings.failed() > 0 && mostStates == Long.MAX_VALUE;
      long limit = curtailed ? MOST_STATES_AFTER_A_FAILURE : mostStates;
      if (findings.failed() == findings.properties.size()) {
        states.add(ready);
        return states.nodes() == states.store.size();
      }
      if (states.store.size() > limit || states.isFull() || states.bytes() > Memory.usableBytes()) {
        return false;
      }
      Batch added = ready;
      Batch filled = spare;
      Store.Run next = states.store.from(expander.expanded());
      List<Runnable> jobs = List.of(() -> expander.fill(filled, next), () -> states.add(added));
      Workers.quietly(
          added.isFull() ? effort.threads() : 1, jobs.size(), () -> job -> jobs.get(job).run());
      added.clear();
      ready = filled;
      spare = added;
    }
    return true;
  }

  /**
   * States are numbered by their distance from the first, so the first hit has the shortest stem.
   */
  private void findLoops() {
    FairCycles cycles = null;
    for (int index = 0; index < findings.properties.size(); index++) {
      Property property = findings.properties.get(index);
      if (findings.isOpen(index) && property.goal() != null) {
        cycles = cycles == null ? new FairCycles(states) : cycles;
        for (int state = 0; state < states.nodes() && findings.isOpen(index); state++) {
          if (cycles.isOnCycle(state)
              && property.unmet(states.moves.overview(states.load(state))) != null) {
            if (cycles.isOnFairCycle(state)) {
              findings.fail(index, new Failure(state, cycles.cycleFrom(state), true));
            } else if (cycles.isTrapped(state)) {
              findings.blocked.set(index);
            }
          }
        }
      }
    }
  }

  private static Refusal tooLarge(ProtocolModel model, String limit) {
    return new Refusal(
        model.name()
            + " at n = "
            + model.n()
            + " has more states than "
            + limit
            + ", and proves nothing. Choose a smaller n, fewer requests or faults, or a bound on"
            + " --retries, or search random schedules with `campaign`.");
  }
}
