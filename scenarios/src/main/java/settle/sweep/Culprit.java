package settle.sweep;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import settle.input.Refusal;

/**
 * Finds the line of the file for which a verb has refused a command.
 *
 * @param check has the verb check a changed command, and throws its refusal
 */
public record Culprit(Invocation invocation, Consumer<Invocation> check) {
  /** The same refusal, with its place in front. */
  public Refusal placing(Refusal refusal) {
    String problem = String.valueOf(refusal.getMessage());
    return new Refusal(find(problem).place() + invocation.context() + ": " + problem, refusal);
  }

  /** The key that the message is about, or else one without which the problem goes away. */
  private Choice find(String problem) {
    String cause = problem.split("\\. ", 2)[0];
    if (cause.contains("'" + invocation.algorithm().label() + "'")) {
      return invocation.algorithm();
    }
    return invocation.options().stream()
        .filter(choice -> isNamed(choice, cause))
        .findFirst()
        .or(() -> needless(problem))
        .orElse(invocation.algorithm());
  }

  private static boolean isNamed(Choice choice, String cause) {
    String name = Pattern.quote(choice.name());
    return cause.contains("'" + choice.label() + "'")
        || cause.matches("(?s)(-*" + name + "[ :]|.*'" + name + "').*");
  }

  /**
   * Many problems go away at the usual size too, so {@code n} is blamed only if nothing else is.
   */
  private Optional<Choice> needless(String problem) {
    Optional<Choice> involved = Optional.empty();
    for (Choice choice : invocation.options()) {
      try {
        check.accept(invocation.without(choice));
        if (!choice.key().equals("n")) {
          return Optional.of(choice);
        }
        involved = Optional.of(choice);
      } catch (Refusal other) {
        if (involved.isEmpty() && !problem.equals(other.getMessage())) {
          involved = Optional.of(choice);
        }
      }
    }
    return involved;
  }
}
