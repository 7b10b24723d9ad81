package settle.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.function.ToDoubleFunction;

/** How much work a row of results stands for. */
enum Unit {
  /** Giving a process its first state counts as a move. */
  MOVE,
  /** A trial after one fault should cost its moves, whatever the size of the ring. */
  MOVE_AFTER_A_FAULT,
  STEP,
  /** The legitimate ones count too. */
  CONFIGURATION,
  STATE;

  double in(JsonNode row) {
    ToDoubleFunction<String> field = name -> row.required(name).asDouble();
    double trials = row.path("trials").asDouble(1);
    return switch (this) {
      case MOVE -> field.applyAsDouble("moves") + trials * field.applyAsDouble("n");
      case MOVE_AFTER_A_FAULT -> field.applyAsDouble("moves") + trials;
      case STEP -> field.applyAsDouble("steps") + field.applyAsDouble("n");
      case CONFIGURATION -> {
        double harmful = 1 - field.applyAsDouble("harmlessShare");
        yield harmful == 0 ? 1 : field.applyAsDouble("configurations") / harmful;
      }
      case STATE -> field.applyAsDouble("states");
    };
  }
}
