package settle.protocols;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import settle.exact.interleaving.Bounds;
import settle.exact.interleaving.Interleavings;
import settle.exact.interleaving.Proof;
import settle.exact.space.Effort;
import settle.folder.Part;
import settle.options.Subject;
import settle.output.Console;
import settle.output.Figures;
import settle.output.Progress;
import settle.output.Row;
import settle.properties.Evidence;
import settle.properties.Findings;
import settle.properties.Search;
import settle.protocol.Ids;
import settle.protocol.Links;
import settle.protocol.Property;
import settle.protocol.ProtocolModel;
import settle.protocol.Text;
import settle.protocol.network.Recorded;
import settle.trace.ProtocolTrace;

/** Verifies a protocol at one size, and tells the verdicts with their bounds. */
public final class ProtocolProof implements Search {
  private static final List<String> WORKLOADS = List.of("entries", "multicasts");
  private static final List<String> TIMEOUTS = List.of("earlyTimeouts", "retries");

  private final Subject.MessagePassing subject;
  private final ProtocolModel model;
  private final List<Property> properties;
  private final Bounds bounds;
  private final long mostStates;
  private final int threads;

  /** {@code wanted} names the properties to check, or none for all. */
  public ProtocolProof(
      Subject.MessagePassing subject,
      ProtocolModel model,
      List<String> wanted,
      Bounds bounds,
      long mostStates,
      int threads) {
    Interleavings.requireSearchable(model);
    this.subject = subject;
    this.model = model;
    this.bounds = bounds;
    this.mostStates = mostStates;
    this.threads = threads;
    properties = Findings.selected(wanted, model.properties(), Property::name);
  }

  @Override
  public List<Evidence> run(Part part, Console console) {
    Proof proof;
    try (Progress progress = console.progress(model.name() + " n=" + model.n() + " states")) {
      proof =
          Interleavings.verify(
              model,
              properties,
              bounds,
              mostStates,
              new Effort(threads, (phase, done, total) -> progress.update(done, Progress.UNKNOWN)));
    }
    var header = ProtocolTrace.Header.of(model, subject.digest(), null, false);
    Findings findings = new Findings();
    for (Proof.Finding finding : proof.findings()) {
      String name = finding.property().name();
      Recorded run = finding.counterexample();
      if (run == null) {
        findings.addUnrefuted(name, finding.holds() != null);
      } else {
        findings.addRefuted(new Exhibit(model, header, name, run), console);
      }
    }
    Row row = row(proof, findings).note(boundsInWords(proof));
    if (proof.findings().stream().anyMatch(finding -> finding.holds() == null)) {
      row.note(
          proof.complete()
              ? "What is undecided hangs on a timeout that never gets its turn: add --early-timeouts, or raise --max-early or --retries."
              : "The search stopped at its limit, so what is undecided may still fail. Check it alone with --property.");
    }
    part.results().add(row.secondsSince(part.beganNanos()));
    part.results()
        .remark(
            Findings.legend(properties, Property::name, Property::meaning)
                + "The search covers every order of steps, whatever the delays. Liveness assumes that no message or timer waits for ever.");
    return findings.counterexamples();
  }

  @Override
  public Row specimen() {
    Findings findings = new Findings();
    properties.forEach(property -> findings.addUnrefuted(property.name(), true));
    return row(new Proof(0, 0, true, false, List.of()), findings);
  }

  private Row row(Proof proof, Findings findings) {
    Row row =
        ProtocolRows.labelled(model)
            .column("states", proof.states())
            .field("transitions", proof.moves());
    return findings
        .withFields(findings.withCells(row))
        .field("complete", proof.complete())
        .field("bounds", boundFields());
  }

  private Map<String, @Nullable Object> boundFields() {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    model.parameters().stream()
        .filter(parameter -> WORKLOADS.contains(parameter.name()))
        .forEach(parameter -> fields.put(parameter.name(), Integer.valueOf(parameter.value())));
    fields.putAll(Text.components(bounds));
    return fields;
  }

  private String boundsInWords(Proof proof) {
    List<String> limits = new ArrayList<>();
    boundFields()
        .forEach(
            (name, value) -> {
              if (value instanceof Integer count && !TIMEOUTS.contains(name)) {
                limits.add(count == 0 ? "no " + name : name + " ≤ " + count);
              }
            });
    Ids faulty = model.conditions().faulty();
    Integer retries = bounds.retries();
    boolean narrowed =
        faulty.size() < model.size()
            && bounds.crashes() + bounds.recoveries() + bounds.resets() > 0;
    return "Bounds: "
        + String.join(", ", limits)
        + (narrowed ? "; faults strike only " + Text.names(faulty) : "")
        + (model.conditions().links() == Links.FIFO ? "; links are FIFO." : "; links may reorder.")
        + "\nA timeout fires only when no message can be delivered"
        + (retries == null
            ? ", any number of times."
            : ", at most " + Figures.count(retries, "time", "times") + " at a process.")
        + (bounds.earlyTimeouts() > 0
            ? " Up to " + bounds.earlyTimeouts() + " in an execution may fire earlier."
            : "")
        + (proof.retriesRanOut()
            ? " Some executions need more, and were not followed further."
            : "");
  }
}
