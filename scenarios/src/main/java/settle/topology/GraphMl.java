package settle.topology;

import java.io.StringReader;
import java.util.regex.Pattern;
import org.jgrapht.nio.graphml.GraphMLEventDrivenImporter;
import settle.input.Refusal;

/** Reads GraphML with JGraphT. */
final class GraphMl {
  private static final Pattern PLAIN_DOCTYPE = Pattern.compile("<!DOCTYPE[^\\[<>]*>");

  private GraphMl() {}

  static void read(String text, Listing listing) {
    // JGraphT's XML parser resolves external entities, so it never sees a document type.
    String plain = PLAIN_DOCTYPE.matcher(text).replaceAll("");
    if (plain.contains("<!DOCTYPE")) {
      throw new Refusal("it declares XML entities, which are never resolved. Remove its DOCTYPE");
    }
    if (plain.contains("<hyperedge")) {
      throw new Refusal("it has a hyperedge, and an edge must join two nodes");
    }
    var importer = new GraphMLEventDrivenImporter();
    importer.setSchemaValidation(false);
    listing.listenTo(importer);
    importer.addEdgeConsumer(edge -> listing.edge(edge.getFirst(), edge.getSecond()));
    importer.importInput(new StringReader(plain.stripLeading()));
  }
}
