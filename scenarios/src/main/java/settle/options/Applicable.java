package settle.options;

import java.util.List;
import java.util.Set;
import picocli.CommandLine.Model.OptionSpec;
import settle.input.Refusal;

/** Refuses an option that is for the other kind of algorithm, so that none is ignored. */
public final class Applicable {
  private static final Set<Class<?>> RING_GROUPS =
      Set.of(StartOptions.class, CourseOptions.class, SamplingOptions.class);
  private static final Set<String> RING_OPTIONS =
      Set.of("--topology", "--largest-component", "--fairness", "--precision", "--budget");
  private static final Set<Class<?>> PROTOCOL_GROUPS =
      Set.of(
          ProtocolOptions.class,
          ScriptOptions.class,
          SearchOptions.class,
          ShivizOptions.class,
          ShrinkOptions.class);

  private Applicable() {}

  /** Checks what was given to a verb. {@code spared} are the options that it uses for both. */
  public static void check(Arguments arguments, Subject subject, String... spared) {
    for (OptionSpec option : arguments.given().matchedOptionsSet()) {
      String name = option.longestName();
      if (List.of(spared).contains(name)) {
        continue;
      }
      if (subject instanceof Subject.StateReading) {
        if (arguments.isIn(PROTOCOL_GROUPS, name)) {
          throw new Refusal(
              "%s is for message-passing protocols, and %s is a state-reading algorithm"
                  .formatted(name, subject.name()));
        }
      } else if (RING_OPTIONS.contains(name) || arguments.isIn(RING_GROUPS, name)) {
        throw new Refusal(
            "%s is for state-reading algorithms, and %s is a message-passing protocol%s"
                .formatted(
                    name,
                    subject.name(),
                    name.startsWith("--fault")
                        ? ". Its faults are --crashes, --resets, --losses and the like."
                        : ""));
      }
    }
  }
}
