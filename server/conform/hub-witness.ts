import { JACKPOTS_BOARD } from '#contract/boards.ts';
import { parseChannel } from '#contract/channels.ts';
import type { FeedEvent } from '#contract/feed-events.ts';
import type { UserEvent } from '#contract/hub.ts';
import { CHANNEL_EVENTS, EVENT_KINDS } from '#contract/schemas/feed-events.ts';
import { HUB_MESSAGES, jackpotsBoard } from '#contract/schemas/hub.ts';
import { parseOrFault } from './backend.ts';
import { Fault } from './report.ts';

export type Rule = 'shapes' | 'sequence' | 'count';

interface Position {
  readonly epoch: number;
  readonly sequence: number;
}

/** Holds every message of one connection to the rules, and keeps the first breach of each. */
export class HubWitness {
  readonly breaches = new Map<Rule, string>();
  /** Of the channels that have had a whole answer. */
  readonly positions = new Map<string, Position>();
  readonly snapshots = new Map<string, FeedEvent[]>();
  /** By the hub's clock. */
  readonly heartbeatTimes: number[] = [];
  readonly userEvents: UserEvent[] = [];
  readonly answers = new Map<string, number>();
  batchCount = 0;
  readonly #incoming = new Map<string, Position & { readonly nextPart: number }>();
  #sent = 0;

  hear(target: string, parameters: unknown[]): void {
    try {
      this.#take(target.toLowerCase(), parameters);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.#breach('shapes', error.message);
    }
  }

  #take(target: string, parameters: unknown[]): void {
    if (['feed', 'snapshot', 'resumed'].includes(target)) this.#sent += 1;

    if (target === 'heartbeat') {
      const [timeMs, sent] = parseOrFault(HUB_MESSAGES.Heartbeat, parameters, 'a Heartbeat');
      this.heartbeatTimes.push(timeMs);
      if (sent !== this.#sent) this.#breach('count', `it says ${sent} messages, and ${this.#sent} came`);
    } else if (target === 'snapshot') {
      const events = this.#eventsOf(parameters, 5);
      const [channel, epoch, sequence, part, parts] = parseOrFault(
        HUB_MESSAGES.Snapshot,
        parameters,
        'a Snapshot',
      );
      this.snapshots.set(channel, [...(part === 0 ? [] : (this.snapshots.get(channel) ?? [])), ...events]);
      this.#snapshot(channel, { epoch, sequence }, part, parts);
    } else if (target === 'feed') {
      this.#eventsOf(parameters, 4);
      const [channel, epoch, sequence, prices] = parseOrFault(HUB_MESSAGES.Feed, parameters, 'a Feed');
      if (prices.length % 2 !== 0) this.#breach('shapes', `the prices of ${channel} are not pairs`);
      this.batchCount += 1;
      this.#expectAt(channel, { epoch, sequence: sequence - 1 }, `batch ${sequence}`);
      this.positions.set(channel, { epoch, sequence });
    } else if (target === 'resumed') {
      const [channel, epoch, sequence] = parseOrFault(HUB_MESSAGES.Resumed, parameters, 'a Resumed');
      this.#expectAt(channel, { epoch, sequence }, `Resumed at ${sequence}`);
      this.#noteAnswer(channel);
    } else if (target === 'user') {
      this.userEvents.push(...parseOrFault(HUB_MESSAGES.User, parameters, 'a User message'));
    } else if (target === 'board') {
      const [name, state] = parseOrFault(HUB_MESSAGES.Board, parameters, 'a Board');
      if (name === JACKPOTS_BOARD) parseOrFault(jackpotsBoard, state, 'the jackpots board');
    }
  }

  /** Takes the events out and checks each alone, so that a bad one does not hide the message's position. */
  #eventsOf(parameters: unknown[], index: number): FeedEvent[] {
    const [channel] = parameters;
    const events = parameters[index];
    const address = typeof channel === 'string' ? parseChannel(channel) : null;
    if (!address || !Array.isArray(events)) return [];

    parameters[index] = [];
    return events.flatMap((event: { Kind?: unknown } | null) => {
      if (typeof event?.Kind === 'string' && !EVENT_KINDS.has(event.Kind)) return [];
      try {
        const kind = typeof event?.Kind === 'string' ? event.Kind : 'an event';
        return parseOrFault<FeedEvent>(CHANNEL_EVENTS[address.type], event, `${kind} on ${channel}`);
      } catch (error) {
        this.#breach('shapes', (error as Fault).message);
        return [];
      }
    });
  }

  #snapshot(channel: string, position: Position, part: number, parts: number): void {
    const earlier = this.positions.get(channel);
    const incoming = this.#incoming.get(channel);
    const isBackwards =
      earlier &&
      (position.epoch < earlier.epoch ||
        (position.epoch === earlier.epoch && position.sequence > 0 && position.sequence < earlier.sequence));

    if (isBackwards) this.#breach('sequence', `a snapshot took ${channel} back`);
    if (part !== (incoming?.nextPart ?? 0) || part >= parts || (incoming && !isSame(incoming, position)))
      this.#breach('sequence', `part ${part} of ${parts} of a snapshot of ${channel} is out of place`);

    if (part + 1 < parts) {
      this.#incoming.set(channel, { ...position, nextPart: part + 1 });
    } else {
      this.#incoming.delete(channel);
      this.positions.set(channel, position);
      this.#noteAnswer(channel);
    }
  }

  #expectAt(channel: string, due: Position, what: string): void {
    const position = this.positions.get(channel);

    if (!position || this.#incoming.has(channel))
      this.#breach('sequence', `${what} of ${channel} came before its snapshot was whole`);
    else if (!isSame(position, due))
      this.#breach(
        'sequence',
        `${what} of ${channel}, epoch ${due.epoch}, follows ${position.sequence} of epoch ${position.epoch}`,
      );
  }

  #noteAnswer(channel: string): void {
    this.answers.set(channel, (this.answers.get(channel) ?? 0) + 1);
  }

  #breach(rule: Rule, detail: string): void {
    if (!this.breaches.has(rule)) this.breaches.set(rule, detail);
  }
}

function isSame(left: Position, right: Position): boolean {
  return left.epoch === right.epoch && left.sequence === right.sequence;
}
