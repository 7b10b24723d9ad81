package settle.topology;

import java.io.StringReader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jgrapht.nio.ImportException;
import org.jgrapht.nio.dot.DOTEventDrivenImporter;
import settle.input.Refusal;

/** Reads Graphviz's DOT with JGraphT. */
final class Dot {
  /** JGraphT's parser reads ahead through a subgraph once for each level around it. */
  private static final int DEEPEST = 20;

  private static final Pattern BRACE_OR_TEXT =
      Pattern.compile(
          "[{}]|\"(?:[^\"\\\\]++|\\\\[\\s\\S])*+\"?|//.*+|(?m:^#.*+)|/\\*(?:[^*]++|\\*(?!/))*+");

  private Dot() {}

  static void read(String text, Listing listing) {
    checkBraces(text);
    var importer = new DOTEventDrivenImporter();
    listing.listenTo(importer);
    importer.addEdgeConsumer(edge -> listing.edge(edge.getFirst(), edge.getSecond()));
    try {
      importer.importInput(new StringReader(text + "\n"));
    } catch (ImportException | Refusal clear) {
      throw clear;
    } catch (RuntimeException | StackOverflowError unclear) {
      // The importer's listener runs on while the parser unwinds, and can fail before it reports.
      throw new Refusal("it is not well-formed DOT", unclear);
    }
  }

  /** The importer stops at the end of the first graph, and would pass over the rest in silence. */
  private static void checkBraces(String text) {
    Matcher token = BRACE_OR_TEXT.matcher(text);
    for (int depth = 0, graphs = 0; token.find(); ) {
      char first = text.charAt(token.start());
      if (first == '{' && depth++ == 0 && ++graphs > 1) {
        throw new Refusal("it holds more than one graph");
      }
      if (first == '}' && --depth < 0) {
        throw new Refusal("it has a } that closes nothing");
      }
      if (depth > DEEPEST) {
        throw new Refusal("its subgraphs are nested more than " + DEEPEST + " deep");
      }
    }
  }
}
