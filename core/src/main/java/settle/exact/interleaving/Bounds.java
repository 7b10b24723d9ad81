package settle.exact.interleaving;

import java.util.List;
import org.jspecify.annotations.Nullable;
import settle.input.Refusal;
import settle.protocol.Step.Kind;

/**
 * What the search may do to a protocol. Each budget counts the faults of one whole execution.
 *
 * @param recoveries how often a process that is down may come back, with its memory
 * @param resets how often a process may lose its memory and go on
 * @param earlyTimeouts how often a timeout may fire while a message could be delivered
 * @param retries the most timeouts that fire at one process, or null for any number
 */
public record Bounds(
    int crashes,
    int recoveries,
    int resets,
    int losses,
    int duplicates,
    int earlyTimeouts,
    @Nullable Integer retries) {
  public static final Bounds NO_FAULTS = new Bounds(0, 0, 0, 0, 0, 0, null);

  private static final int BITS_PER_BUDGET = 6;

  /** The most faults of one kind. */
  public static final int MOST = (1 << BITS_PER_BUDGET) - 1;

  public Bounds {
    for (int budget : List.of(crashes, recoveries, resets, losses, duplicates, earlyTimeouts)) {
      if (budget < 0 || budget > MOST) {
        throw new Refusal("a budget of faults must be from 0 to " + MOST + ", not " + budget);
      }
    }
    if (retries != null && retries < 0) {
      throw new Refusal("retries cannot be negative, and is " + retries);
    }
  }

  /** What a move adds to the number that counts the faults spent, a digit for each kind. */
  static int cost(Kind kind) {
    return switch (kind) {
      case CRASH -> 1;
      case RECOVER -> 1 << BITS_PER_BUDGET;
      case RESET -> 1 << (2 * BITS_PER_BUDGET);
      case LOSE -> 1 << (3 * BITS_PER_BUDGET);
      case DUPLICATE -> 1 << (4 * BITS_PER_BUDGET);
      default -> 0;
    };
  }

  boolean hasLeft(int spent, Kind fault) {
    int budget =
        switch (fault) {
          case CRASH -> crashes;
          case RECOVER -> recoveries;
          case RESET -> resets;
          case LOSE -> losses;
          case DUPLICATE -> duplicates;
          default -> 0;
        };
    return budget > 0 && ((spent / cost(fault)) & MOST) < budget;
  }
}
