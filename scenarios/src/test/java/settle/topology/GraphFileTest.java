package settle.topology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import settle.input.Refusal;
import settle.model.Graph;

class GraphFileTest {
  @TempDir Path folder;
  private final List<String> notices = new ArrayList<>();

  private Graph read(String name, String text) throws IOException {
    Path file = Files.writeString(folder.resolve(name), text);
    return Topologies.graph(file.toString(), null, 0, false, notices::add);
  }

  /** One network in each format: a parallel edge, a loop, a repeated label and a lone node. */
  static Stream<Arguments> untidyNetworks() {
    return Stream.of(
        arguments(
            "net.gml",
            """
            Creator "a [tool]"
            graph [
              # a comment
              node [ id 2 label "Hub" graphics [ id 9 x 1.5e-3 ] ]
              node [ id 0 label "Z&#252;rich" geocode_id "x" ]
              node [ id 1 label "Hub" ]
              node [ id 3 label "東京" ]
              edge [ source 0 target 1 id "e1" ] edge [ source 1 target 0 weight "heavy" ]
              edge [ source 2 target 2 ] edge [ source 1 target 2 ]
            ]
            """),
        arguments(
            "net.GraphML",
            """
            <?xml version="1.0"?><!DOCTYPE graphml SYSTEM "absent.dtd">
            <graphml xmlns="http://graphml.graphdrawing.org/xmlns">
              <key id="d0" for="node" attr.name="label" attr.type="string"/>
              <key id="d1" for="node" yfiles.type="nodegraphics"/>
              <graph edgedefault="directed">
                <edge source="a" target="b"/>
                <node id="a"><data key="d0">Zürich</data></node>
                <node id="b"><data key="d0">Hub</data></node>
                <node id="c"><data key="d0">Hub</data></node>
                <node id="d"><data key="d0">東京</data></node>
                <edge source="b" target="a"/><edge source="c" target="c"/>
                <edge source="b" target="c"/>
              </graph>
            </graphml>
            """),
        arguments(
            "net.dot",
            """
            digraph { node [label="\\N"]; "Zürich" -> b -> c -> c; b -> "Zürich" // back
              b [label=Hub] c [label="Hub"] d [label="東京"] }
            """));
  }

  @ParameterizedTest
  @MethodSource("untidyNetworks")
  void mergesEdgesButNeverNodes(String name, String text) throws IOException {
    Graph graph = read(name, "\uFEFF" + text.replace("\n", "\r\n"));
    assertThat(graph.ends()).containsExactly(0, 1, 1, 2);
    assertThat(IntStream.range(0, graph.size()).mapToObj(graph::label))
        .containsExactly("Zürich", "Hub", "Hub", "東京");
    assertThat(notices)
        .containsExactly(name + ": merged 1 parallel edge", name + ": dropped 1 self-loop");
  }

  @ParameterizedTest
  @MethodSource("untidyNetworks")
  void damageGivesAGraphOrARefusal(String name, String text) throws IOException {
    Random random = new Random(1);
    int refused = 0;
    for (int round = 0; round < 60; round++) {
      int from = random.nextInt(text.length());
      int to = round % 2 == 0 ? text.length() : Math.min(text.length(), from + random.nextInt(9));
      try {
        assertThat(read(name, text.substring(0, from) + text.substring(to)).size()).isPositive();
      } catch (Refusal refusal) {
        assertThat(refusal).hasMessageContaining(name).hasMessageNotContaining("null");
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(25);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1 2\n2 3\n2 10\n",
        "# comment\n\n  2\t10\r\n1\t2\r\n3\t2",
        "1   2 0.5\n2 3 1e3\n2 10 7\n",
        "1 2 {}\n2 3 {'weight': 1, 'a': 2}\n2 10 {}\n",
        "1 -> 2\n2 -> 3\n2 -> 10\n",
        "1->2\n2--3\n2<->10\n",
        "My network\n\nId;Target;Source;Weight\n7;2;1;0,5\n;;;\n8;3;2;1\n9;10;2;\n",
        "u,v\n\"1\",\"2\"\n2.0, 3\n002,10,\n",
        "from,to\nNew York,\"Washington, DC\"\n\"Washington, DC\",B\n\"Washington, DC\",C\n"
      })
  void readsEdgeListsAsPeopleSaveThem(String text) throws IOException {
    assertThat(read("edges.txt", text).ends()).containsExactly(0, 1, 1, 2, 1, 3);
  }

  static Stream<Arguments> badFiles() {
    return Stream.of(
        arguments("a.dot", "\n", "it is empty"),
        arguments("a.txt", "from,to\n", "no nodes"),
        arguments("a.txt", "1 2\n2 3\n4\n", "line 3, '4'"),
        arguments("a.txt", "1 2 3\n2 3\n3 4\n", "line 1, '1 2 3'"),
        arguments("a.txt", "New York Chicago\nSan Jose Chicago\n", "line 1"),
        arguments("a.txt", "4 3\n0 1\n1 2\n2 3\n", "numbers of nodes and edges"),
        arguments("a.txt", "0 1 1\n1 0 0\n1 0 0\n", "square matrix"),
        arguments("a.csv", "from,to\n(id),(id)\n1,2\n2,3\n3,4\n", "line 2"),
        arguments("a.csv", "Router A,Router B\nR1,R2\nR2,R3\n", "may be a header"),
        arguments("a.txt", "1 2\n2 3\n3 4\nTotal 3\n", "line 4"),
        arguments("a.csv", "source,target\na,b\nc,\n", "line 3, 'c', lacks an end"),
        arguments("a.gml", "graph [ node [ id 1 ]\n edge [ source 1 ] ]", "line 2: the edge"),
        arguments("a.gml", "graph [ node [ id 1 ] edge [ source 1 target 2 ] ]", "ends at 2"),
        arguments("a.gml", "graph [ node [ id 1 ] node [ id 1 ] ]", "two nodes have the id 1"),
        arguments("a.gml", "graph [ node [ id 1 ]", "ends before the ]"),
        arguments("a.dot", "graph {\n a -- ;\n}", "line 2"),
        arguments("a.dot", "graph " + "{".repeat(100_000), "nested"),
        arguments("a.dot", "graph { a } graph { b }", "more than one graph"),
        arguments("a.graphml", "<graphml>\n<graph>", "line 2"));
  }

  @ParameterizedTest(name = "{0}: {2}")
  @MethodSource("badFiles")
  void namesTheCause(String name, String text, String cause) {
    assertThatThrownBy(() -> read(name, text))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll(name, cause);
  }

  @Test
  void namesThatLookAlikeAreOneNodeOrAreNamed() throws IOException {
    assertThat(read("a.csv", "from,to\nZ\u00fcrich,Bern\nZu\u0308rich,Genf\n").size()).isEqualTo(3);
    assertThat(notices).isEmpty();
    assertThat(read("a.csv", "from,to\nBasel,Bern\nBERN.,Genf\n").size()).isEqualTo(4);
    assertThat(notices).singleElement().asString().contains("'Bern' and 'BERN.'");
  }

  @Test
  void resolvesNoEntity() throws IOException {
    Path other = Files.writeString(folder.resolve("other.xml"), "<node id='smuggled'/>");
    String text =
        "<!DOCTYPE graphml [<!ENTITY e SYSTEM '%s'>]><graphml><graph>&e;</graph></graphml>"
            .formatted(other.toUri());
    assertThatThrownBy(() -> read("a.graphml", text))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("entities");
  }

  @Test
  void theIdsOfGmlMayBeNamesOrLongNumbers() throws IOException {
    String text =
        """
        graph [ node [ id "a b" ] node [ id 12345678901 ] node [ id 007 ]
          edge [ source 7 target "a b" ] edge [ source "12345678901" target +7 ] ]
        """;
    assertThat(read("net.gml", text).ends()).containsExactly(0, 2, 1, 2);
  }
}
