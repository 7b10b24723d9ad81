package settle.cli;

import java.net.InetAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import settle.actors.cluster.Endpoint;
import settle.actors.cluster.Keys;
import settle.actors.cluster.Terms;
import settle.cluster.Build;
import settle.cluster.Crew;
import settle.cluster.KeyFile;
import settle.input.Refusal;
import settle.options.ClusterOptions;
import settle.options.NodeOptions;
import settle.options.ThreadOptions;
import settle.output.Console;

/** Checks the options of a cluster against each other. */
final class Crews {
  private Crews() {}

  /** The crew of a verb that was given at least one such option. */
  static Crew of(Verb verb, Console console) {
    ClusterOptions options = verb.mixin(ClusterOptions.class).orElseThrow();
    List<String> given = verb.givenOptions(ClusterOptions.NAMES::contains);
    String listen = options.listen();
    int local = options.workers();
    if (listen == null && local == 0) {
      throw new Refusal(given.get(0) + " needs workers: add --workers N or --listen HOST:PORT");
    }
    if (listen == null && options.least() > local) {
      throw new Refusal("--min-workers is more than --workers, so add --listen for the others");
    }
    boolean spread = verb.spec.findOption(ClusterOptions.SPREAD) != null;
    if (spread && !given.contains(ClusterOptions.SPREAD)) {
      throw new Refusal(
          "one execution has no trials to share. Add --spread to place its processes on the workers.");
    }
    Endpoint endpoint =
        listen == null
            ? new Endpoint(InetAddress.getLoopbackAddress(), 0)
            : Endpoint.parse("--listen", listen);
    requireKeysFor(endpoint, options.node());
    Terms terms = terms(options.node(), console::notice);
    int threads = verb.mixin(ThreadOptions.class).orElseThrow().count();
    if (local > 0 && !verb.arguments().given().hasMatchedOption("--threads")) {
      threads = Math.max(1, threads / local);
    }
    return new Crew(
        new Crew.Makeup(endpoint, terms, listen != null, local, threads, options.least(), spread));
  }

  /** The user's own keys stay on this machine, so a node on another could never have them. */
  static void requireKeysFor(Endpoint endpoint, NodeOptions options) {
    if (options.keys() == null && !endpoint.host().isLoopbackAddress()) {
      throw new Refusal(
          endpoint
              + " is not a loopback address, so it needs the cluster's keys. Make them with"
              + " 'settle keys FILE', copy the file to each machine, and add --keys FILE.");
    }
  }

  static Terms terms(NodeOptions options, Consumer<String> notices) {
    Path named = options.keys();
    int waitSeconds = options.waitSeconds();
    Keys keys = Keys.read(named == null ? KeyFile.ofUser() : named);
    return new Terms(keys, named != null, Build.name(), waitSeconds, notices);
  }
}
