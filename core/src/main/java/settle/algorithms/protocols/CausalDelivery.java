package settle.algorithms.protocols;

import java.util.List;
import org.jspecify.annotations.Nullable;
import settle.protocol.Context;
import settle.protocol.Ids;
import settle.protocol.Links;
import settle.protocol.Post;
import settle.protocol.Protocol;
import settle.protocol.VectorClock;

/** Causal multicast: a message is held until all that its sender had delivered are delivered. */
class CausalDelivery extends Protocol<CausalDelivery.State> {
  record State(VectorClock clock, List<Message> held) {}

  record Message(Post post, VectorClock stamp) {}

  @Override
  protected void define() {
    summary("Causally ordered multicast by vector clocks");
    int n = processes(3, 2);
    assumes(Links.REORDERING, "");
    initially(i -> new State(VectorClock.zero(n), List.of()));
    showClock(State::clock);
    counter("held");

    multicast(
        (p, s, post) -> {
          VectorClock clock = s.clock.tick(p.id());
          p.send(p.others(), new Message(post, clock));
          p.deliver(post);
          return new State(clock, s.held);
        });
    on(
        Message.class,
        (p, s, m) -> {
          if (m.stamp.get(p.from()) <= s.clock.get(p.from()) || s.held.contains(m)) {
            p.note("ignores the copy");
            return s;
          }
          if (!isReady(m, s.clock)) {
            p.note("holds it back");
            p.count("held");
            return new State(s.clock, with(s.held, m));
          }
          return deliverAll(p, s, m);
        });

    causalOrder();
    waitsFor(
        (i, s) ->
            Ids.of(Ids.range(0, n).stream().filter(sender -> lacksFrom(s, sender)).toArray()));
  }

  /** Whether it is its sender's next, and its sender had delivered nothing that is lacking here. */
  boolean isReady(Message m, VectorClock clock) {
    return m.stamp.isNextFrom(m.post.sender(), clock);
  }

  /** Delivers a message, and then those held that it sets free. */
  private State deliverAll(Context p, State s, Message first) {
    VectorClock clock = s.clock;
    List<Message> held = s.held;
    for (Message m = first; m != null; m = firstReady(held, clock)) {
      p.deliver(m.post);
      clock = clock.tick(m.post.sender());
      held = without(held, m);
    }
    return new State(clock, held);
  }

  private @Nullable Message firstReady(List<Message> held, VectorClock clock) {
    return held.stream().filter(m -> isReady(m, clock)).findFirst().orElse(null);
  }

  private static boolean lacksFrom(State s, int sender) {
    return s.held.stream()
        .anyMatch(
            m -> m.stamp.get(sender) > s.clock.get(sender) + (sender == m.post.sender() ? 1 : 0));
  }
}
