package settle.cli;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import settle.actors.cluster.Endpoint;
import settle.input.Refusal;
import settle.options.NodeOptions;

/** Nothing here opens a socket. */
class CrewsTest {
  @Test
  void onlyLoopbackGoesWithoutNamedKeys() {
    NodeOptions none = new NodeOptions();
    Crews.requireKeysFor(Endpoint.parse("--listen", "127.0.0.2:1"), none);
    assertThatThrownBy(() -> Crews.requireKeysFor(Endpoint.parse("--listen", "192.0.2.1:1"), none))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("add --keys FILE");
  }
}
