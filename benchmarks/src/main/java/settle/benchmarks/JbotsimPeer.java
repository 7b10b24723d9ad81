package settle.benchmarks;

import io.jbotsim.contrib.messaging.RandomDelayMessageEngine;
import io.jbotsim.core.Link;
import io.jbotsim.core.Message;
import io.jbotsim.core.Node;
import io.jbotsim.core.Scheduler;
import io.jbotsim.core.Topology;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Two protocols on JBotSim, with mutable nodes and no properties. Its rounds are called in a plain
 * loop, without the clock thread. The arguments are the protocol, n, a number of messages and the
 * longest delay in rounds, and it prints the rate over the second half of those messages.
 */
public final class JbotsimPeer {
  private final Topology topology =
      new Topology() {
        @Override
        public int getTime() {
          return round;
        }
      };

  private final List<Node> nodes = new ArrayList<>();
  private long delivered;
  private int round;

  private JbotsimPeer() {}

  public static void main(String[] args) {
    JbotsimPeer peer = new JbotsimPeer();
    int longestDelay = Integer.parseInt(args[3]);
    if (longestDelay > 1) {
      peer.drawDelays(longestDelay);
    }
    peer.build(args[0].equals("token-ring"), Integer.parseInt(args[1]));
    long half = Long.parseLong(args[2]) / 2;
    peer.deliver(half);
    long before = peer.delivered;
    long began = System.nanoTime();
    peer.deliver(2 * half);
    double seconds = (double) (System.nanoTime() - began) / 1e9;
    System.out.printf(
        Locale.ROOT, "messagesPerSecond=%.0f%n", (double) (peer.delivered - before) / seconds);
  }

  private void drawDelays(int longest) {
    var engine =
        new RandomDelayMessageEngine(topology, longest) {
          // It draws from 0, and never delivers a message that has drawn 0.
          @Override
          protected int getDelayForMessage(Message message) {
            return 1 + super.getDelayForMessage(message);
          }
        };
    engine.disableLinksContinuityChecks();
    topology.setMessageEngine(engine);
  }

  private void build(boolean ring, int n) {
    topology.disableWireless();
    for (int id = 0; id < n; id++) {
      Node node = ring ? new TokenNode() : new AskingNode();
      node.disableWireless();
      node.setID(id);
      nodes.add(node);
      topology.addNode(id, 0, node);
    }
    for (int id = 0; id < n; id++) {
      for (int other = id + 1; other < (ring ? id + 2 : n); other++) {
        topology.addLink(new Link(nodes.get(id), nodes.get(other % n)));
      }
    }
    nodes.forEach(Node::onStart);
  }

  private void deliver(long messages) {
    Scheduler scheduler = new Scheduler();
    for (; delivered < messages; round++) {
      scheduler.onClock(topology, List.of());
    }
  }

  /** Enters, leaves and passes the token on in one step. */
  private final class TokenNode extends Node {
    @Override
    public void onStart() {
      if (getID() == 0) {
        pass();
      }
    }

    @Override
    public void onMessage(Message token) {
      delivered++;
      pass();
    }

    private void pass() {
      send(nodes.get((getID() + 1) % nodes.size()), new Message());
    }
  }

  /** Ricart and Agrawala's. It leaves as soon as it has entered, and asks again. */
  private final class AskingNode extends Node {
    private final List<Node> deferred = new ArrayList<>();
    private int clock;
    private int asked;
    private int awaited;

    @Override
    public void onStart() {
      asked = ++clock;
      awaited = nodes.size() - 1;
      sendAll(new Message(asked));
    }

    @Override
    public void onMessage(Message message) {
      delivered++;
      if (message.getContent() instanceof Integer stamp) {
        clock = Math.max(clock, stamp);
        if (asked < stamp || (asked == stamp && getID() < message.getSender().getID())) {
          deferred.add(message.getSender());
        } else {
          send(message.getSender(), new Message());
        }
      } else if (--awaited == 0) {
        deferred.forEach(waiting -> send(waiting, new Message()));
        deferred.clear();
        onStart();
      }
    }
  }
}
