package settle.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import settle.folder.Manifest;
import settle.folder.StoredRun;

class ExactCommandTest {
  private static JsonNode exact(String arguments) {
    return Command.run("exact " + arguments + " --json").endsWith(0).result();
  }

  @Test
  void givesTheFieldsOfTheContract() {
    JsonNode result = exact("dssa -n 4 --fractions");
    assertThat(result.get("configurations").textValue()).isEqualTo("96");
    assertThat(result.get("average").asDouble()).isCloseTo(1.659356530170, within(1e-9));
    assertThat(result.get("averagePerFault").asDouble()).isCloseTo(1.616501232028, within(1e-9));
    assertThat(result.get("maxExpected").asDouble()).isCloseTo(2.265432098765, within(1e-9));
    assertThat(result.get("worst").asInt()).isEqualTo(12);
    assertThat(result.at("/fractions/average").textValue()).isEqualTo("3135467/1889568");
  }

  @Test
  void countsTheExecutionsFromOneConfiguration() {
    JsonNode result = exact("dssa --config 1,2,1,0,0,0,0,0,0,0");
    assertThat(result.get("executions").textValue()).isEqualTo("1368619002914280");
    assertThat(result.get("expected").asDouble()).isCloseTo(5.481411495, within(1e-9));
    assertThat(exact("dssa --config 0,0,0").get("worst").asInt(-1)).isZero();
  }

  @Test
  void centralByMoveFollowsThePapersFirstEquation() {
    assertThat(exact("fcssa-bi -n 6 --daemon central-by-move").get("average").asDouble())
        .isCloseTo(6.0484, within(5e-5));
  }

  @Test
  void saysSoWhenNoFaultLeavesTheLegitimateSet() {
    assertThat(Command.run("exact fcssa-2uni -n 3 --distribution --rounds --fractions").out())
        .contains("No single fault leaves the legitimate set")
        .doesNotContain("NaN", "0.0000");
    assertThat(exact("fcssa-2uni -n 3").get("average").isNull()).isTrue();
  }

  @Test
  void anUnboundedWorstCaseStillHasItsExpectation() {
    JsonNode result = exact("herman -n 7 --start any --fractions");
    assertThat(result.get("worst").isNull()).isTrue();
    assertThat(result.get("recovers").asBoolean()).isTrue();
    assertThat(result.at("/fractions/maxExpected").textValue()).isEqualTo("48/7");
  }

  @Test
  void anInfiniteExpectationIsNull() {
    JsonNode result = exact("dssa -n 6 --set k=2 --start any --daemon synchronous");
    assertThat(result.get("average").isNull()).isTrue();
    assertThat(result.get("recovers").asBoolean(true)).isFalse();
  }

  @Test
  void theDistributionAndTheBreakdownAddUpToTheMean() {
    JsonNode result = exact("fcssa-2uni -n 8 --distribution --breakdown");
    double mean = 0;
    for (JsonNode bin : result.get("distribution")) {
      mean += bin.get("from").asInt() * bin.get("probability").asDouble();
    }
    assertThat(mean).isCloseTo(1.853942864060, within(1e-9));
    double time = 0;
    double harmful = 0;
    for (JsonNode part : result.get("byProcessAndToken")) {
      double share = 1 - part.get("harmlessShare").asDouble();
      time += share * part.get("averagePerFault").asDouble();
      harmful += share;
      if (part.get("process").equals(part.get("token"))) {
        assertThat(share).as("Lemma 5.2").isZero();
      }
    }
    assertThat(time / harmful).isCloseTo(1.853942864060, within(1e-9));
  }

  @ParameterizedTest
  @CsvSource({
    "exact dssa -n 4, false",
    "verify bully -n 3, false",
    "campaign paper/figure-3.yaml, false",
    "'verify coloring --topology gnp:4,p=0.5,seed=1', false",
    "'verify coloring --topology gnp:4,p=0.5', true"
  })
  void aRunFolderHasASeedOnlyIfSomethingIsDrawn(
      String command, boolean drawn, @TempDir Path folder) {
    Command.run(command + " --out", folder).endsWith(0);
    Manifest manifest = StoredRun.read(folder).manifest();
    assertThat(manifest.command().contains("--seed")).isEqualTo(drawn);
    assertThat(manifest.seed() != null).isEqualTo(drawn);
    Command.run(command + " --seed -1 --out", folder).endsWith(drawn ? 2 : 0);
  }

  @Test
  void aSweepThatMeetsALimitKeepsItsRows() {
    Command sweep = Command.run("exact dssa -n 4,40 --start any --json").endsWith(2);
    assertThat(sweep.result().get("worst").asInt()).isEqualTo(13);
    assertThat(sweep.err()).contains("n = 40", "campaign");
  }

  @ParameterizedTest
  @CsvSource({
    "fcssa-bi -n 30, campaign",
    "dssa -n 40 --faults 9, campaign",
    "dssa -n 4 --faults 5, 5 faults",
    "dssa --start running-fault, campaign",
    "dssa --daemon manual, manual",
    "dssa --start any --breakdown, single faults"
  })
  void refusesWhatHasNoAnswer(String arguments, String message) {
    assertThat(Command.run("exact " + arguments).refusal()).contains(message);
  }

  @Test
  void anAlgorithmMadeForTheAdversaryIsSolvedAgainstItAndEmulatedUnderTheCentralDaemon() {
    JsonNode solved = Command.run("exact beauquier -n 5 --start any --json").endsWith(0).result();
    assertThat(solved.get("daemon").asText()).isEqualTo("adversarial");
    assertThat(solved.get("maxExpected").asDouble()).isBetween(11.916666, 11.916668);
    JsonNode sampled =
        Command.run("compare beauquier -n 5 --engine direct --seed 1 --json").endsWith(0).result();
    assertThat(sampled.get("daemon").asText()).isEqualTo("central");
  }
}
