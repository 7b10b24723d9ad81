package settle.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class VectorClockTest {
  @Test
  void entriesThatAreLeftOutCountAsZero() {
    assertThat(VectorClock.of(1, 0, 0))
        .isEqualTo(VectorClock.of(1))
        .hasSameHashCodeAs(VectorClock.of(1))
        .isNotEqualTo(VectorClock.of(1, 0, 1));
    assertThat(VectorClock.of(1, 0, 2).isAtMost(VectorClock.of(3))).isFalse();
    assertThat(VectorClock.of(1, 0, 2).isConcurrentWith(VectorClock.of(3))).isTrue();
  }

  @Test
  void theNextFromASenderIsAheadThereAloneAndByOne() {
    VectorClock seen = VectorClock.of(1, 2, 2);
    assertThat(VectorClock.of(1, 3, 0).isNextFrom(1, seen)).isTrue();
    assertThat(VectorClock.of(1, 4, 0).isNextFrom(1, seen)).isFalse();
    assertThat(VectorClock.of(2, 3, 0).isNextFrom(1, seen)).isFalse();
    assertThat(VectorClock.of(1, 3, 3).isNextFrom(1, seen)).isFalse();
    assertThat(VectorClock.of(0, 0, 0, 1).isNextFrom(3, seen)).isTrue();
  }
}
