package settle.properties;

import java.util.List;
import settle.folder.Part;
import settle.output.Console;
import settle.output.Row;

/** Looks for counterexamples at one size. */
public interface Search {
  /** Adds its row to the part, and returns the counterexamples that it has found. */
  List<Evidence> run(Part part, Console console);

  /** A row with made-up values and all the fields of a real one. */
  Row specimen();
}
