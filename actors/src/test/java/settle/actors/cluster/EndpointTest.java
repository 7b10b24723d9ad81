package settle.actors.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import settle.input.Refusal;

/** Nothing here opens a socket. */
class EndpointTest {
  @ParameterizedTest
  @CsvSource({
    "7000, 127.0.0.1:7000",
    ":7000, 127.0.0.1:7000",
    "localhost:7000, 127.0.0.1:7000",
    "' 127.0.0.2:0 ', 127.0.0.2:0",
    "[::1]:7000, [0:0:0:0:0:0:0:1]:7000"
  })
  void everySpellingOfAnAddressBecomesOne(String typed, String canonical) {
    assertThat(Endpoint.parse("--listen", typed)).hasToString(canonical);
  }

  @ParameterizedTest
  @CsvSource({
    "localhost, takes HOST:PORT",
    "akka://localhost:1, takes HOST:PORT",
    "::1:7000, takes HOST:PORT",
    "localhost:70000, at most 65535",
    "0.0.0.0:7000, the one address that the other machines know"
  })
  void refusesWhatIsNoSingleAddress(String typed, String message) {
    assertThatThrownBy(() -> Endpoint.parse("--listen", typed))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(message);
  }
}
