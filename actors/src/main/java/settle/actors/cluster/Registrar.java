package settle.actors.cluster;

import akka.actor.Address;
import akka.actor.typed.ActorRef;
import akka.actor.typed.Behavior;
import akka.actor.typed.PostStop;
import akka.actor.typed.delivery.ConsumerController;
import akka.actor.typed.javadsl.ActorContext;
import akka.actor.typed.javadsl.Behaviors;
import akka.actor.typed.receptionist.Receptionist;
import akka.cluster.Member;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Keeps the {@link Board} in step with the cluster. It links to each worker that the receptionist
 * lists, and downs a member that stays silent.
 */
final class Registrar {
  sealed interface Message {}

  private record Tick() implements Message {}

  private record Listed(Receptionist.Listing listing) implements Message {}

  private record Unlinked(Hand hand, Address address) implements Message {}

  private record Line(Hand hand, ActorRef<Link.Message> link, ActorRef<?> inbox) {}

  private final ActorContext<Message> context;
  private final Node node;
  private final Board board;
  private final Terms terms;
  private final Map<Address, Line> lines = new HashMap<>();
  private final Set<ActorRef<?>> linked = new HashSet<>();
  private final Set<Address> refused = new HashSet<>();
  private Set<ActorRef<ConsumerController.Command<Letter>>> listed = Set.of();
  private Map<Address, Integer> silentTicks = Map.of();

  private Registrar(ActorContext<Message> context, Node node, Board board, Terms terms) {
    this.context = context;
    this.node = node;
    this.board = board;
    this.terms = terms;
    context
        .getSystem()
        .receptionist()
        .tell(
            Receptionist.subscribe(
                Link.WORKERS, context.messageAdapter(Receptionist.Listing.class, Listed::new)));
    tickSoon();
  }

  static Behavior<Message> create(Node node, Board board, Terms terms, Runnable whenStopped) {
    return Behaviors.setup(
        context ->
            Behaviors.receive(Message.class)
                .onAnyMessage(new Registrar(context, node, board, terms)::receive)
                .onSignal(
                    PostStop.class,
                    unused -> {
                      whenStopped.run();
                      return Behaviors.same();
                    })
                .build());
  }

  private void tickSoon() {
    context.scheduleOnce(Duration.ofMillis(Ticks.MILLIS), context.getSelf(), new Tick());
  }

  private Behavior<Message> receive(Message message) {
    if (message instanceof Listed news) {
      listed = news.listing().getAllServiceInstances(Link.WORKERS);
    } else if (message instanceof Unlinked unlinked) {
      board.remove(unlinked.hand(), "has broken its link");
      node.down(unlinked.address());
    } else {
      callTheRoll();
      tickSoon();
    }
    return Behaviors.same();
  }

  private void callTheRoll() {
    Map<Address, Integer> present = new HashMap<>();
    for (Member member : node.peers()) {
      Address address = member.address();
      if (!Node.buildOf(member).equals(terms.build()) && refused.add(address)) {
        terms
            .notices()
            .accept(
                "worker %s is refused: it runs settle %s, and this is %s"
                    .formatted(Node.nameOf(address), Node.buildOf(member), terms.build()));
      }
      if (!Node.isDown(member)) {
        present.put(address, node.hears(member) ? 0 : silentTicks.getOrDefault(address, 0) + 1);
        if (Node.buildOf(member).equals(terms.build())) {
          linkTo(address);
        }
      }
    }
    silentTicks = present;
    present.forEach(this::judge);
    for (Address address : Set.copyOf(lines.keySet())) {
      if (!present.containsKey(address)) {
        drop(address, "has left");
      }
    }
  }

  private void judge(Address address, int silence) {
    Line line = lines.get(address);
    if (silence > Ticks.GRACE) {
      drop(address, "has stopped answering, and is given up");
      node.down(address);
    } else if (line != null && !listed.contains(line.inbox())) {
      drop(address, "has left");
      node.down(address);
    } else if (line != null) {
      board.hear(line.hand(), silence == 0);
    }
  }

  private void linkTo(Address address) {
    for (ActorRef<ConsumerController.Command<Letter>> inbox : listed) {
      if (inbox.path().address().equals(address) && linked.add(inbox)) {
        drop(address, "has started anew");
        ActorRef<Link.Message> link = context.spawnAnonymous(Link.calling());
        Hand hand = new Hand(Node.nameOf(address), letter -> link.tell(new Link.Send(letter)));
        context.watchWith(link, new Unlinked(hand, address));
        lines.put(address, new Line(hand, link, inbox));
        board.add(hand);
        link.tell(new Link.Call(inbox, letter -> board.receive(hand, letter)));
      }
    }
  }

  private void drop(Address address, String how) {
    Line line = lines.remove(address);
    if (line != null) {
      board.remove(line.hand(), how);
      context.unwatch(line.link());
      context.stop(line.link());
    }
  }
}
