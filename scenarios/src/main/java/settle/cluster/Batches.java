package settle.cluster;

import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;
import settle.actors.cluster.Workshop.Assignment;
import settle.campaign.TrialWorker;

/** Runs the batches of one order, each on a ring that an earlier batch has left if there is one. */
final class Batches<R> implements Assignment {
  private final Order.Staff<R> staff;
  private final Semaphore room;
  private final Deque<TrialWorker<R>> idle = new ConcurrentLinkedDeque<>();

  Batches(Order.Staff<R> staff) {
    this.staff = staff;
    room = new Semaphore(staff.most(), true);
  }

  @Override
  public byte[] run(long from, int count) {
    room.acquireUninterruptibly();
    try {
      TrialWorker<R> found = idle.pollFirst();
      return runOn(found == null ? staff.hire().get() : found, from, count);
    } finally {
      room.release();
    }
  }

  private byte[] runOn(TrialWorker<R> worker, long from, int count) {
    try {
      byte[] results = Wire.write(worker.run(from, count));
      idle.addFirst(worker);
      return results;
    } catch (RuntimeException | Error spent) {
      worker.close();
      throw spent;
    }
  }

  @Override
  public void close() {
    idle.forEach(TrialWorker::close);
  }
}
