package settle.exact.space;

/** What a {@link StateGraph} is for, which decides where it stops and what it records. */
public enum Purpose {
  /** Up to the legitimate set, with probabilities. Only an adversary has choices. */
  RECOVERY,
  /** Up to the legitimate set, with the processes that a round still waits for in each state. */
  ROUNDS,
  /** Through the legitimate set, with one choice for each node. */
  RECURRENCE,
  /** Through the legitimate set, with every choice, and who is enabled, privileged and moving. */
  PROOF;

  /** Whether the graph has a node for a state that is legitimate, or is not. */
  boolean includes(boolean legitimate) {
    return !legitimate || this == RECURRENCE || this == PROOF;
  }

  /** What a state needs beside those of the processes and the daemon. */
  int spareWords(Space space) {
    return this == ROUNDS ? (space.model().size() + Long.SIZE - 1) / Long.SIZE : 0;
  }
}
