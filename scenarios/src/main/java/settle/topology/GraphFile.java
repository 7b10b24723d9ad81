package settle.topology;

import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;
import org.jgrapht.nio.ImportException;
import org.xml.sax.SAXParseException;
import settle.input.Memory;
import settle.input.Refusal;
import settle.model.Graph;
import settle.source.TextFile;

/** Reads a graph file, in the format that the end of its name says. */
final class GraphFile {
  private static final int MOST_MEBIBYTES = 1024;
  private static final int HEAP_PER_BYTE = 12;

  private GraphFile() {}

  static Graph read(Path file, Consumer<String> notices) {
    Memory.require(
        (double) file.toFile().length() * HEAP_PER_BYTE,
        "reading " + file,
        "Choose a smaller graph");
    String text = TextFile.read(file, MOST_MEBIBYTES);
    String name = file.getFileName().toString();
    Consumer<String> named = notice -> notices.accept(name + ": " + notice);
    Listing listing = new Listing();
    try {
      if (text.isBlank()) {
        throw new Refusal("it is empty");
      }
      switch (name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
        case "dot", "gv" -> Dot.read(text, listing);
        case "graphml", "xml" -> GraphMl.read(text, listing);
        case "gml" -> Gml.read(text, listing);
        default -> {
          EdgeList.read(text, listing, named);
          listing.noteLookalikes(named);
        }
      }
      return listing.graph(name, named);
    } catch (Refusal | ImportException problem) {
      throw new Refusal("cannot read " + file + ": " + cause(problem), problem);
    }
  }

  private static String cause(Throwable problem) {
    if (problem instanceof SAXParseException xml) {
      return "line " + xml.getLineNumber() + ": " + xml.getMessage();
    }
    return problem instanceof ImportException && problem.getCause() != null
        ? cause(problem.getCause())
        : String.valueOf(problem.getMessage());
  }
}
