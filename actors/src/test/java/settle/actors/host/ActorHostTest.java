package settle.actors.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import akka.actor.typed.ActorRef;
import akka.actor.typed.Behavior;
import akka.actor.typed.javadsl.Behaviors;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ActorHostTest {
  private static final int EACH = 20_000;

  @Test
  void messagesFromTheLaneAndFromOutsideAllArriveInTheirSendersOrder() {
    CompletableFuture<List<Integer>> received = new CompletableFuture<>();
    List<Integer> letters = new ArrayList<>();
    Behavior<Integer> collector =
        Behaviors.receiveMessage(
            letter -> {
              letters.add(letter);
              if (letters.size() == 2 * EACH) {
                received.complete(letters);
              }
              return Behaviors.same();
            });
    Behavior<CompletableFuture<ActorRef<Integer>>> parent =
        Behaviors.receive(
            (context, request) -> {
              ActorRef<Integer> child = context.spawnAnonymous(collector, ActorHost.SAME_LANE);
              request.complete(child);
              IntStream.range(0, EACH).forEach(child::tell);
              return Behaviors.same();
            });
    try (ActorHost host = new ActorHost(1)) {
      ActorRef<Integer> child = host.open(parent).<ActorRef<Integer>>await(request -> request);
      IntStream.range(EACH, 2 * EACH).forEach(child::tell);
      assertThat(received.join().stream().filter(letter -> letter < EACH)).hasSize(EACH).isSorted();
      assertThat(received.join().stream().filter(letter -> letter >= EACH))
          .hasSize(EACH)
          .isSorted();
    }
  }

  @Test
  void anErrorReachesTheCallerAsItWouldWithoutActors() {
    Error thrown = new AssertionError("in a handler");
    try (ActorHost host = new ActorHost(1)) {
      Hosted<CompletableFuture<String>> failing =
          host.open(
              Behaviors.receiveMessage(
                  request -> {
                    throw thrown;
                  }));
      assertThatThrownBy(() -> failing.<String>await(request -> request)).isSameAs(thrown);
    }
  }

  @Test
  void aRequestDoesNotOutwaitItsActor() {
    try (ActorHost host = new ActorHost(1)) {
      Hosted<CompletableFuture<String>> quitter =
          host.open(Behaviors.receiveMessage(request -> Behaviors.stopped()));
      assertThatThrownBy(() -> quitter.<String>await(request -> request))
          .hasMessage("an actor has stopped");
    }
  }
}
