/** A longer step back in time is another recording, joined on. A shorter one is jitter. */
const MAX_JITTER_MS = 60_000;

/** Keeps a start time within what a date can hold, however slow the play. */
const MAX_OFFSET_MS = 50 * 365 * 86_400_000;

/** Maps the recording's times to the clock's. All count from one origin, so a late line delays no other. */
export class Timeline {
  readonly #speed: number;
  #clockOriginMs: number;
  #recordedOriginMs: number | undefined;
  #latestMs = 0;

  constructor(nowMs: number, speed: number) {
    this.#clockOriginMs = nowMs;
    this.#speed = speed;
  }

  /** Moves on to the next message, and says when it is due. One without a time follows the last at once. */
  advance(recordedMs: number | null | undefined): number {
    if (typeof recordedMs === 'number') {
      if (this.#recordedOriginMs === undefined || recordedMs < this.#latestMs - MAX_JITTER_MS) {
        this.#clockOriginMs = this.clockTimeOf(this.#latestMs);
        this.#recordedOriginMs = recordedMs;
        this.#latestMs = recordedMs;
      }
      this.#latestMs = Math.max(this.#latestMs, recordedMs);
    }
    return this.clockTimeOf(this.#latestMs);
  }

  clockTimeOf(recordedMs: number | undefined): number {
    if (recordedMs === undefined || this.#recordedOriginMs === undefined) return this.#clockOriginMs;

    const offsetMs = Math.round((recordedMs - this.#recordedOriginMs) / this.#speed);
    return this.#clockOriginMs + Math.max(-MAX_OFFSET_MS, Math.min(offsetMs, MAX_OFFSET_MS));
  }
}
