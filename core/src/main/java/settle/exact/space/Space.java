package settle.exact.space;

import settle.input.Refusal;
import settle.model.Daemon;
import settle.model.Model;

/** The states of a model under a daemon, with some symmetries taken out. */
public final class Space {
  /** A little short of a {@code long}, since the count is a sum of logarithms. */
  private static final double RANK_BITS = 62.9;

  private final Model model;
  private final Daemon daemon;
  private final Reduction reduction;
  private final boolean ranked;

  /** Uses as much of the reduction as the daemon and the size allow. */
  public Space(Model model, Daemon daemon, Reduction allowed) {
    requireAutomatic(daemon);
    this.model = model;
    this.daemon = daemon;
    double bits = configurationBits(model);
    boolean turning = allowed.turning() && daemon != Daemon.ROUND_ROBIN && bits < RANK_BITS;
    reduction = turning ? allowed : allowed.withoutTurning();
    ranked = bits - log2(reduction.rotations()) < RANK_BITS;
  }

  /** Refuses the one daemon that is a person. */
  public static void requireAutomatic(Daemon daemon) {
    if (daemon == Daemon.MANUAL) {
      throw new Refusal(
          "the manual daemon has no exact analysis. Choose another, such as central or"
              + " adversarial.");
    }
  }

  /** The binary logarithm of the number of configurations. */
  public static double configurationBits(Model model) {
    double bits = 0;
    for (int process = 0; process < model.size(); process++) {
      bits += log2(model.locals().count(process));
    }
    return bits;
  }

  private static double log2(long number) {
    return Math.log((double) number) / Math.log(2);
  }

  public Model model() {
    return model;
  }

  public Daemon daemon() {
    return daemon;
  }

  public Reduction reduction() {
    return reduction;
  }

  /** The same, with each process kept in its place. */
  public Space withoutTurning() {
    return new Space(model, daemon, reduction.withoutTurning());
  }

  /** Whether every key is one number below the count of configurations, rotations apart. */
  boolean isDenselyRanked() {
    return ranked && !reduction.turning() && daemon != Daemon.ROUND_ROBIN;
  }

  /** A walker for one thread. */
  public Walker walker() {
    return walker(0);
  }

  /** A walker with words to spare in its memory, after the round-robin daemon's one. */
  Walker walker(int spareWords) {
    long[] states = new long[model.size()];
    Codec codec =
        ranked ? new RankCodec(model, reduction, states) : new RunCodec(model, reduction, states);
    return new Walker(this, states, codec, (daemon == Daemon.ROUND_ROBIN ? 1 : 0) + spareWords);
  }

  /** A cursor over the steps from wherever the walker stands when it is opened. */
  public Steps steps(Walker walker) {
    return switch (daemon) {
      case DISTRIBUTED, SYNCHRONOUS, LOCALLY_CENTRAL -> new JointMoves(this, walker);
      default -> new SingleMoves(this, walker);
    };
  }
}
