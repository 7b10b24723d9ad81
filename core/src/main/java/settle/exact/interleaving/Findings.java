package settle.exact.interleaving;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import settle.direct.network.DirectNetworkEngine;
import settle.input.Refusal;
import settle.protocol.Property;
import settle.protocol.ProtocolModel;
import settle.protocol.Step;
import settle.protocol.network.Recorded;

/** What a search knows so far of each property. */
final class Findings {
  /** The way to a failure: the path to a state, then these steps, which may be a loop. */
  record Failure(int state, List<Step> then, boolean loops) {}

  final List<Property> properties;

  /** The properties that hang on a timeout which the search never lets fire. */
  final BitSet blocked = new BitSet();

  /** The goals that are still unmet where the bound on retries ends an execution. */
  final BitSet cutOff = new BitSet();

  boolean retriesRanOut;

  private final ProtocolModel model;
  private final @Nullable Failure[] failures;
  private int failed;

  Findings(ProtocolModel model, List<Property> properties) {
    this.model = model;
    this.properties = properties;
    failures = new Failure[properties.size()];
  }

  /** How many have failed. */
  int failed() {
    return failed;
  }

  boolean isOpen(int property) {
    return failures[property] == null;
  }

  void fail(int property, Failure failure) {
    failures[property] = failure;
    failed++;
  }

  /** Refuses if a whole search has left a property undecided. */
  void requireDecided() {
    refuseAny(
        cutOff,
        "some executions need more timeouts than --retries allows. Raise it or leave it out");
    refuseAny(
        blocked,
        "messages of "
            + model.name()
            + " can go on for ever while a timeout waits for its turn. Add --early-timeouts, or raise --max-early or --retries");
  }

  private void refuseAny(BitSet open, String why) {
    if (!open.isEmpty()) {
      throw new Refusal(
          "the search cannot decide "
              + properties.get(open.nextSetBit(0)).name()
              + ": "
              + why
              + (open.cardinality() < properties.size()
                  ? ", or check the rest with --property."
                  : "."));
    }
  }

  Proof proof(GlobalStates states, boolean complete) {
    // To trace a path may add states.
    long count = states.store.size();
    List<Proof.Finding> findings = new ArrayList<>();
    for (int index = 0; index < failures.length; index++) {
      Failure failure = failures[index];
      Property property = properties.get(index);
      boolean known = complete && !blocked.get(index) && !cutOff.get(index);
      findings.add(
          failure == null
              ? new Proof.Finding(property, known ? true : null, null)
              : new Proof.Finding(property, false, play(states, failure, property)));
    }
    return new Proof(count, states.movesFound(), complete, retriesRanOut, findings);
  }

  /** The direct engine judges the run afresh, which checks the search. */
  private Recorded play(GlobalStates states, Failure failure, Property property) {
    List<Step> steps = states.pathTo(failure.state);
    int loopStart = failure.loops ? steps.size() : -1;
    steps.addAll(failure.then);
    Recorded run =
        Recorded.of(DirectNetworkEngine.INSTANCE, model, new PathGuide(steps, loopStart));
    if (!run.result().verdict(property.name()).fails()) {
      throw new IllegalStateException(
          "the counterexample to " + property.name() + " doesn't replay");
    }
    return run;
  }
}
