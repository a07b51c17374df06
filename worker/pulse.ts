import { HEARTBEAT_INTERVAL_MS, STALE_AFTER_MS } from '#contract/hub.ts';

/** Heartbeats that keep coming but stay late mean a backlog that will not clear, or a server clock that was set back. */
const MAX_LATE_HEARTBEATS = 15;
/** Less than this is the network's jitter, and would only make the match clocks twitch. */
const CLOCK_TOLERANCE_MS = 500;
/** When the wall clock gains this much on the monotonic one at a stroke, the device is taken to have slept. */
const SLEEP_THRESHOLD_MS = 1000;
/** A round trip cannot place a heartbeat much better than the interval between two. */
const MAX_DOUBT_MS = HEARTBEAT_INTERVAL_MS * 1.25;

export interface Clocks {
  /** Never goes back, so it can measure silence. It may stand still while the device sleeps. */
  monotonicMs(): number;
  wallMs(): number;
}

/**
 * Judges from a connection's heartbeats whether its data is current. A heartbeat counts from when it was
 * sent, not when it came, so a backlog is as stale as silence. The device's clock may be wrong.
 */
export class Pulse {
  readonly #clocks: Clocks;
  /** Our clock less the server's, at the quickest delivery so far. */
  #quickestMs = Number.POSITIVE_INFINITY;
  /** The same difference at its least, from heartbeats that cannot have been sent before a request of ours. */
  #leastMs = Number.NEGATIVE_INFINITY;
  #notBeforeMs: number;
  #lastSentAtMs = Number.NEGATIVE_INFINITY;
  #lateInARow = 0;
  #wallLeadMs = Number.POSITIVE_INFINITY;
  #sleptMs = 0;
  clockOffsetMs = 0;

  constructor(clocks: Clocks) {
    this.#clocks = clocks;
    this.#notBeforeMs = this.#now();
  }

  /** How much longer the last heartbeat vouches for the data. */
  get remainingMs(): number {
    return this.#lastSentAtMs + STALE_AFTER_MS - this.#now();
  }

  get isCurrent(): boolean {
    return this.remainingMs > 0;
  }

  get isHopelesslyLate(): boolean {
    return this.#lateInARow >= MAX_LATE_HEARTBEATS;
  }

  /** A connection that is slow from its first byte has no quick delivery to compare with. Only a round trip shows it. */
  get needsRoundTrip(): boolean {
    return this.#quickestMs - this.#leastMs > MAX_DOUBT_MS;
  }

  /** Returns the function to call at the answer: whatever comes after that was sent after now. */
  startRoundTrip(): () => void {
    const askedAtMs = this.#now();

    return () => {
      this.#notBeforeMs = Math.max(this.#notBeforeMs, askedAtMs);
    };
  }

  hear(serverTimeMs: number): void {
    const nowMs = this.#now();
    this.#quickestMs = Math.min(this.#quickestMs, nowMs - serverTimeMs);
    this.#leastMs = Math.max(this.#leastMs, this.#notBeforeMs - serverTimeMs);
    this.#lastSentAtMs = serverTimeMs + Math.min(this.#quickestMs, this.#leastMs);
    this.#lateInARow = nowMs - this.#lastSentAtMs <= STALE_AFTER_MS / 2 ? 0 : this.#lateInARow + 1;

    const offsetMs = Math.round(nowMs - this.#quickestMs - this.#clocks.wallMs());
    if (Math.abs(offsetMs - this.clockOffsetMs) > CLOCK_TOLERANCE_MS) this.clockOffsetMs = offsetMs;
  }

  /** Call it when a connection ends, and again as the next begins to open. */
  reset(): void {
    this.#leastMs = Number.NEGATIVE_INFINITY;
    this.#notBeforeMs = this.#now();
    this.#quickestMs = Number.POSITIVE_INFINITY;
    this.#lastSentAtMs = Number.NEGATIVE_INFINITY;
    this.#lateInARow = 0;
  }

  /** A clock that is put forward looks the same as sleep, and locks prices until the next connection. */
  #now(): number {
    const monotonicMs = this.#clocks.monotonicMs();
    const wallLeadMs = this.#clocks.wallMs() - monotonicMs;
    if (wallLeadMs - this.#wallLeadMs > SLEEP_THRESHOLD_MS) this.#sleptMs += wallLeadMs - this.#wallLeadMs;
    this.#wallLeadMs = wallLeadMs;

    return monotonicMs + this.#sleptMs;
  }
}

/** Whether a date can be made of it. The page's clocks and the event log go by the hub's time. */
export function isServerTime(timeMs: number): boolean {
  return Number.isFinite(timeMs) && timeMs >= 0 && timeMs < Date.UTC(9999, 0);
}
