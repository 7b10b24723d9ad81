package settle.rings;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import settle.campaign.Conditions;
import settle.input.Numbers;
import settle.model.Configuration;
import settle.model.Daemon;
import settle.model.FaultModel;
import settle.model.Model;
import settle.model.Start;
import settle.output.Row;

/** Begins a row with what it is about. The table shows only what departs from the defaults. */
public final class Labels {
  private Labels() {}

  /** The algorithm, its size and its parameters. */
  static Row of(Model model) {
    Map<String, Object> parameters = new LinkedHashMap<>();
    model
        .parameters()
        .forEach(parameter -> parameters.put(parameter.name(), number(parameter.value())));
    Row row = Row.of(model.name(), model.size()).field("parameters", parameters);
    if (!model.setting().parameters().isEmpty()) {
      row.cell(
          "set",
          parameters.entrySet().stream().map(Object::toString).collect(Collectors.joining(" ")));
    }
    return row;
  }

  /** Those, and its topology and its daemon. */
  private static Row of(Model model, Daemon daemon) {
    Row row = of(model).field("topology", model.graph().name()).field("daemon", daemon.toString());
    if (model.setting().graph() != null) {
      row.cell("topology", model.graph().name());
    }
    boolean usual = daemon == Daemon.CENTRAL && daemon == model.intendedDaemon();
    return usual ? row : row.cell("daemon", daemon);
  }

  /** A parameter is a whole number or a probability. */
  private static Number number(String text) {
    double value = Numbers.share("a parameter", text);
    if (value < 1 && value > 0) {
      return value;
    }
    return (int) value;
  }

  /** Those, and the start with its fault. */
  public static Row of(
      Model model,
      Daemon daemon,
      Start start,
      @Nullable Configuration configuration,
      FaultModel fault) {
    Row row = of(model, daemon);
    if (configuration != null) {
      return row.field("start", "config").field("config", model.locals().format(configuration));
    }
    row.field("start", start.toString());
    if (start != Start.SINGLE_FAULT) {
      row.cell("start", start);
    }
    return fault.equals(FaultModel.SINGLE) ? row : row.column("fault", describe(fault));
  }

  /** Those, and the later faults. */
  public static Row of(Model model, Conditions conditions) {
    Row row =
        of(
            model,
            conditions.daemon(),
            conditions.start(),
            conditions.configuration(),
            conditions.fault());
    if (conditions.faultRate() > 0) {
      row.field("faultRate", conditions.faultRate())
          .cell(
              "fault rate",
              BigDecimal.valueOf(conditions.faultRate()).stripTrailingZeros().toPlainString());
    }
    if (!conditions.script().isEmpty()) {
      row.column(
          "script",
          conditions.script().stream()
              .map(entry -> entry.afterStep() + ":" + describe(entry.fault()))
              .collect(Collectors.joining(",")));
    }
    return row;
  }

  private static String describe(FaultModel fault) {
    String where = fault.process() == null ? "any" : "P" + fault.process();
    String what =
        (fault.variable() == null ? "" : "." + fault.variable())
            + (fault.value() == null ? "" : "=" + fault.value());
    if (fault.count() == 1) {
      return where + what;
    }
    String many = fault.count() + (fault.adjacent() ? " adjacent" : " scattered");
    if (fault.process() == null) {
      return what.isEmpty() ? many : many + ", any" + what;
    }
    return many + (fault.adjacent() ? " from " : ", first ") + where + what;
  }
}
