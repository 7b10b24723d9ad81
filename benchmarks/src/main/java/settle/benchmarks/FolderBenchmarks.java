package settle.benchmarks;

import settle.benchmarks.Bench.Side;

/** What a run folder costs, on the shortest trials that there are. */
final class FolderBenchmarks {
  private static final String MILLION =
      "campaign fcssa-2uni -n 100 --trials 1e6 --seed 1 --engine ";

  private FolderBenchmarks() {}

  static void run(Bench bench) {
    for (String engine : new String[] {"direct", "actors"}) {
      bench.compare(
          "folder/" + engine,
          "seconds",
          3,
          new Side("with --out", () -> kept(bench, MILLION + engine)),
          new Side("without", () -> bench.settle(MILLION + engine).seconds()));
    }
  }

  /** Into a new folder each time, since an old one would be resumed. */
  private static double kept(Bench bench, String command) {
    return bench.settle(command + " --out " + bench.vacant("run-folder")).seconds();
  }
}
