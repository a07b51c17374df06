import type { ChannelMessage } from '#feed/message.ts';

/** A channel that we left is forgotten once it has been quiet for this many heartbeats. */
const HEARTBEATS_TO_FORGET = 30;

/** The furthest message of a channel so far. */
interface Mark {
  epoch: number;
  sequence: number;
  /** At one sequence the batch comes first, then a snapshot's parts or a `Resumed`. */
  step: number;
  answersOwed: number;
  quietHeartbeats: number;
}

/**
 * Counts one connection's messages as the hub does, so that its heartbeat can show a loss. A channel's
 * messages only move forward, except that the answer to a request may start over. Anything else is a
 * copy or a straggler, which must neither undo newer data nor make up for a lost message.
 */
export class Tally {
  readonly #marks = new Map<string, Mark>();
  count = 0;

  noteRequest(name: string): void {
    const mark = this.#marks.get(name) ?? {
      epoch: -1,
      sequence: 0,
      step: 0,
      answersOwed: 0,
      quietHeartbeats: 0,
    };
    mark.answersOwed += 1;
    this.#marks.set(name, mark);
  }

  /** Whether the message is news, and so was counted. */
  admit(message: ChannelMessage): boolean {
    const mark = this.#marks.get(message[1][0]);
    if (!mark) return false;

    const epoch = message[1][1];
    const sequence = message[1][2];
    const part = message[0] === 'Snapshot' ? message[1][3] : 0;
    // One without a position moves no mark. The fold finds it malformed, and asks for a snapshot.
    if (!Number.isInteger(epoch) || !Number.isInteger(sequence) || !Number.isInteger(part)) {
      this.count += 1;
      return true;
    }

    const step = message[0] === 'Feed' ? 0 : 1 + part;
    const advance = epoch - mark.epoch || sequence - mark.sequence;

    // A channel that has ended is answered as one that never began: empty, at sequence 0.
    const isAnswer =
      step === 1 && mark.answersOwed > 0 && (advance >= 0 || (epoch === mark.epoch && sequence === 0));
    if (isAnswer) mark.answersOwed -= 1;
    else if (!((advance || step - mark.step) > 0)) return false;

    if (advance >= 0) {
      mark.epoch = epoch;
      mark.sequence = sequence;
      mark.step = step;
    }
    mark.quietHeartbeats = 0;
    this.count += 1;
    return true;
  }

  noteHeartbeat(isFollowed: (name: string) => boolean): void {
    for (const [name, mark] of this.#marks) {
      mark.quietHeartbeats = isFollowed(name) ? 0 : mark.quietHeartbeats + 1;
      if (mark.quietHeartbeats > HEARTBEATS_TO_FORGET) this.#marks.delete(name);
    }
  }

  reset(): void {
    this.#marks.clear();
    this.count = 0;
  }
}
