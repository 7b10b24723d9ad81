package settle.sweep;

import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import settle.options.Arguments;
import settle.source.Place;

/** A key of a campaign file. It is an argument of a verb, and takes its shape from that. */
record Key(ArgSpec argument) {
  static final String ALGORITHM = "algorithm";

  private static final Pattern DASHES = Pattern.compile("^-+");

  /** Options whose one value is itself a list, with commas. */
  private static final Set<String> WITH_COMMAS = Set.of("n", "config");

  private static final Set<String> YES = Set.of("true", "yes", "on");
  private static final Set<String> NO = Set.of("false", "no", "off");

  /** What one value looks like. A list of such values is a sweep. */
  enum Shape {
    FLAG,
    SINGLE,
    LIST,
    ASSIGNMENTS
  }

  String name() {
    return argument instanceof OptionSpec option
        ? DASHES.matcher(option.longestName()).replaceFirst("")
        : ALGORITHM;
  }

  Shape shape() {
    if (argument.isPositional()) {
      return Shape.SINGLE;
    } else if (argument.arity().max() == 0) {
      return Shape.FLAG;
    } else if (argument.isMultiValue() && argument.paramLabel().contains("=")) {
      return Shape.ASSIGNMENTS;
    }
    return argument.isMultiValue() || WITH_COMMAS.contains(name()) ? Shape.LIST : Shape.SINGLE;
  }

  /** The choices that a value gives: one list of them, or one for each parameter that it sets. */
  List<List<Choice>> axes(Value value) {
    if (shape() == Shape.ASSIGNMENTS) {
      return assignments(value).stream().map(this::axisOfParameter).toList();
    }
    boolean oneList =
        shape() == Shape.LIST && value.each().stream().noneMatch(Value.Items.class::isInstance);
    List<Value> values = oneList ? List.of(value) : value.each();
    return List.of(values.stream().map(one -> choice(one, values.size() > 1)).toList());
  }

  private Choice choice(Value value, boolean swept) {
    List<String> texts = shape() == Shape.LIST ? list(value) : List.of(value.text(name()));
    String label = String.join(",", texts);
    List<String> words;
    if (shape() == Shape.FLAG) {
      words = isSet(value) ? List.of(option()) : List.of();
    } else if (argument.isPositional()) {
      words = List.of(located(label, value.place()));
    } else {
      words =
          (argument.isMultiValue() ? texts : List.of(label))
              .stream().map(text -> option() + "=" + located(text, value.place())).toList();
    }
    return new Choice(value.place(), name(), name(), label, words, swept);
  }

  private List<String> list(Value value) {
    List<String> texts = value.each().stream().map(item -> item.text(name())).toList();
    if (texts.size() > 1
        && !argument.isMultiValue()
        && texts.stream().anyMatch(text -> text.contains(","))) {
      throw value
          .place()
          .refusal(
              "a list is one value of "
                  + name()
                  + ", so its items have no commas. To sweep, write a list of lists: [[1, 2], [3, 4]]");
    }
    return texts;
  }

  private boolean isSet(Value value) {
    String word = value.text(name()).toLowerCase(Locale.ROOT);
    if (!YES.contains(word) && !NO.contains(word)) {
      throw value.place().refusal(name() + " must be true or false, not '" + word + "'");
    }
    return YES.contains(word);
  }

  /** A path in a file leads from the file's folder. */
  private String located(String text, Place place) {
    try {
      boolean path = Arguments.isOutput(argument) || Arguments.isInput(argument, text);
      return path && place.line() > 0 && place.file().getParent() != null
          ? place.file().resolveSibling(text).toString()
          : text;
    } catch (InvalidPathException invalid) {
      throw place.refusal("'" + text + "' is not a path: " + invalid.getReason());
    }
  }

  private List<Value.Pair> assignments(Value value) {
    List<Value.Pair> pairs = new ArrayList<>();
    for (Value item : value.each()) {
      if (item instanceof Value.Pairs map) {
        pairs.addAll(map.pairs());
      } else {
        String[] sides = item.text(name()).split("=", 2);
        if (sides.length < 2) {
          throw item.place()
              .refusal(name() + " takes a map such as {k: 7}, not '" + sides[0] + "'");
        }
        Value.Text text = new Value.Text(item.place(), sides[1].strip());
        pairs.add(new Value.Pair(item.place(), sides[0].strip(), text));
      }
    }
    return pairs;
  }

  private List<Choice> axisOfParameter(Value.Pair parameter) {
    List<Value> values = parameter.value().each();
    List<Choice> choices = new ArrayList<>();
    for (Value value : values) {
      String text =
          String.join(",", value.each().stream().map(item -> item.text(parameter.key())).toList());
      List<String> words = List.of(option() + "=" + parameter.key() + "=" + text);
      choices.add(
          new Choice(value.place(), name(), parameter.key(), text, words, values.size() > 1));
    }
    return choices;
  }

  private String option() {
    return ((OptionSpec) argument).longestName();
  }
}
