package settle.campaign;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import settle.exact.Stable;
import settle.exact.Symmetry;
import settle.execution.Trial.Prelude;
import settle.model.Configuration;
import settle.model.FaultModel;
import settle.model.Model;
import settle.model.Start;
import settle.model.Variable;

/** How the first configuration of a trial is drawn, and what leads from there to step 0. */
record Starts(Function<RandomGenerator, Configuration> draw, Prelude prelude) {
  /** {@code patient} says to search for an undeclared stable set however long that takes. */
  static Starts of(Model model, Conditions conditions, boolean patient) {
    Configuration given = conditions.configuration();
    if (given != null) {
      return new Starts(random -> given, Prelude.NONE);
    }
    if (conditions.start() == Start.ANY) {
      return new Starts(random -> any(model, random), Prelude.NONE);
    }
    boolean laps = conditions.start() == Start.RUNNING_FAULT;
    Optional<Function<RandomGenerator, Configuration>> stable =
        patient
            ? Optional.of(Stable.exactSampler(model, conditions.daemon()))
            : Stable.sampler(model, conditions.daemon());
    if (stable.isEmpty()) {
      return new Starts(random -> any(model, random), new Prelude(true, laps));
    }
    List<FaultModel> faults = new ArrayList<>(List.of(conditions.fault()));
    conditions.script().forEach(entry -> faults.add(entry.fault()));
    // With P0's value turned to 0, starts differ in few processes.
    Optional<Variable> rotating = Symmetry.checked(model).valueRotation(faults);
    return new Starts(
        rotating.isEmpty()
            ? stable.get()
            : stable.get().andThen(start -> turnedToZero(start, rotating.get())),
        new Prelude(false, laps));
  }

  private static Configuration any(Model model, RandomGenerator random) {
    long[] states = new long[model.size()];
    for (Variable variable : model.variables()) {
      for (int process = 0; process < states.length; process++) {
        states[process] = variable.with(states[process], random.nextInt(variable.sizeAt(process)));
      }
    }
    return Configuration.of(states);
  }

  private static Configuration turnedToZero(Configuration start, Variable variable) {
    int origin = variable.in(start.stateOfRun(0));
    int size = variable.sizeAt(0);
    return start.map(
        state -> variable.with(state, Math.floorMod(variable.in(state) - origin, size)));
  }
}
