import { HttpTransportType, type HubConnection } from '@microsoft/signalr';
import type { Connection } from '#server/hub/connection.ts';
import { RECORD_END } from '#server/hub/protocol.ts';
import { buildConnection } from '#worker/connection.ts';
import type { Thread } from './timeline.ts';
import type { World } from './world.ts';

/** A small window, so that a slow link makes the hub hold back as it would with a real catalogue. */
const BYTES_PER_CHARACTER = 100;

export type Tampering = 'duplicated message' | 'missing message' | 'malformed message' | 'unparsable frame';

/** The part of SignalR that a transport would drive. */
interface Carrier {
  onreceive(frame: string): void;
  onclose(error?: Error): void;
}

/** One tab's way to the hub. The real SignalR client and hub speak through it; only the sockets are stood in for. */
export class Network {
  readonly links = new Set<Link>();
  readonly attempts: { readonly atMs: number; readonly transport: HttpTransportType }[] = [];
  readonly tamperings: Tampering[] = [];
  upMs = 10;
  downMs = 10;
  isOffline = false;
  swallowsUpgrades = false;
  /** So many of the next connections are cut just after their handshake. */
  flapsLeft = 0;
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  build(worker: Thread, ...given: Parameters<typeof buildConnection>): HubConnection {
    const [, transport = HttpTransportType.WebSockets] = given;
    const hubConnection = buildConnection(...given);
    const carrier = Reflect.get(hubConnection, 'connection') as Carrier;
    const link = new Link(this.#world, this, worker, carrier);

    Object.assign(carrier, {
      start: () => this.#open(link, transport),
      send: async (frame: string) => link.send(frame),
      stop: async (error?: Error) => link.stop(error),
    });
    return hubConnection;
  }

  #open(link: Link, transport: HttpTransportType): Promise<void> {
    const { timeline, house, note } = this.#world;
    this.attempts.push({ atMs: timeline.nowMs, transport });
    const isSwallowed = this.swallowsUpgrades && transport === HttpTransportType.WebSockets;
    if (isSwallowed) note('swallowed upgrade');

    return new Promise((resolve, reject) => {
      const settle = (): void => {
        if (!isSwallowed && house.isUp && !this.isOffline && link.open()) resolve();
        else reject(new Error('Refused.'));
      };
      timeline.after(isSwallowed ? 20_000 : this.upMs + this.downMs, settle, link.worker);
    });
  }
}

export class Link {
  readonly worker: Thread;
  isHalfOpen = false;
  hubKey: string | null = null;
  readonly #world: World;
  readonly #network: Network;
  readonly #carrier: Carrier;
  #connection: Connection | undefined;
  #isStopped = false;
  #isCut = false;
  #unread = 0;
  #lastUpAtMs = 0;
  #lastDownAtMs = 0;

  constructor(world: World, network: Network, worker: Thread, carrier: Carrier) {
    this.#world = world;
    this.#network = network;
    this.worker = worker;
    this.#carrier = carrier;
  }

  open(): boolean {
    if (this.#isStopped) return false;
    const link = this;

    this.#network.links.add(this);
    this.#connection = this.#world.house.backend.hub.connect({
      get bufferedBytes() {
        return link.#unread * BYTES_PER_CHARACTER;
      },
      send: (frame) => this.#carry(frame),
      close: () => this.#down(() => this.stop()),
    });

    if (this.#network.flapsLeft > 0) {
      this.#network.flapsLeft -= 1;
      this.#world.timeline.after(this.#world.chance.between(25, 200), () => this.cut('flap'));
    }
    return true;
  }

  send(frame: string): void {
    const { timeline } = this.#world;
    this.#lastUpAtMs = Math.max(this.#lastUpAtMs, timeline.nowMs + this.#network.upMs);

    timeline.after(this.#lastUpAtMs - timeline.nowMs, () => {
      if (this.isHalfOpen || this.#isCut) return;
      this.hubKey = /"Identify","arguments":\["(\w+)"/.exec(frame)?.[1] ?? this.hubKey;
      this.#connection?.receive(frame);
    });
  }

  /** What is on its way is lost. A half-open link hides even this from the client. */
  cut(cause: string): void {
    if (this.#isStopped || this.#isCut) return;
    this.#isCut = true;
    this.#connection?.close();
    if (this.isHalfOpen) return;

    this.#world.note(cause);
    this.#world.timeline.after(0, () => this.stop(new Error('Cut.')), this.worker);
  }

  stop(error?: Error): void {
    if (this.#isStopped) return;
    this.#isStopped = true;
    this.#connection?.close();
    if (this.#network.links.delete(this) && !this.worker.isEnded) this.#carrier.onclose(error);
  }

  #carry(frame: string): void {
    const sentAtMs = this.#world.timeline.nowMs;
    this.#unread += frame.length;
    if (this.isHalfOpen) this.#world.note('frame lost on a half-open link');

    this.#down(() => {
      this.#unread -= frame.length;
      const isSlow = this.#network.downMs > 1000 && this.#world.timeline.nowMs - sentAtMs > 1000;
      if (isSlow) this.#world.note('frame over 1 s late on a slow link');

      try {
        this.#carrier.onreceive(
          frame
            .split(RECORD_END)
            .map((record) => this.#tamper(record))
            .join(''),
        );
      } catch (error) {
        this.stop(error as Error);
      }
    });
  }

  #down(arrive: () => void): void {
    const { timeline } = this.#world;
    this.#lastDownAtMs = Math.max(this.#lastDownAtMs, timeline.nowMs + this.#network.downMs);
    const unlessLost = (): void => void (this.isHalfOpen || this.#isCut || this.#isStopped || arrive());

    timeline.after(this.#lastDownAtMs - timeline.nowMs, unlessLost, this.worker);
  }

  #tamper(record: string): string {
    const { chance, note } = this.#world;
    const whole = record && record + RECORD_END;
    const { tamperings } = this.#network;
    if (tamperings.length === 0 || !record.includes('"target"') || !chance.oneIn(3)) return whole;

    const tampering = tamperings.shift() as Tampering;
    note(tampering);
    if (tampering === 'missing message') return '';
    if (tampering === 'duplicated message') return whole + whole;
    if (tampering === 'unparsable frame') return record.slice(0, -9) + RECORD_END;

    const message = JSON.parse(record);
    chance.damage(message.arguments);
    this.#world.trace(`malformed: ${JSON.stringify(message)}`);
    return JSON.stringify(message) + RECORD_END;
  }
}
