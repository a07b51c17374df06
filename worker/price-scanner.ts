import type { Batch } from '#contract/hub.ts';

const HEAD = '{"type":1,"target":"Feed","arguments":["';
const TAIL = ']]}\x1e';

const QUOTE = 0x22;
const COMMA = 0x2c;
const ZERO = 0x30;
const BRACKET = 0x5b;
const BACKSLASH = 0x5c;
const SPACE = 0x20;
/** With no more digits than this, every step of reading a number is exact. */
const MAX_DIGITS = 15;

/**
 * Reads the message that nearly all of a busy feed consists of: a batch of prices alone, written without spaces.
 * Whatever it reads, `JSON.parse` would read the same, only slower. It declines anything else.
 */
export class PriceScanner {
  readonly #text: string;
  #at = 0;
  /** Where the next record starts. */
  position = 0;

  constructor(text: string) {
    this.#text = text;
  }

  /** The batch at `position`, which then moves past it; or null, and it stays. */
  next(): Batch | null {
    const text = this.#text;
    if (!text.startsWith(HEAD, this.position)) return null;

    const start = this.position + HEAD.length;
    let end = start;
    for (let code = text.charCodeAt(end); code !== QUOTE; code = text.charCodeAt(++end)) {
      if (!(code >= SPACE) || code === BACKSLASH) return null;
    }
    this.#at = end + 1;

    const epoch = this.#take(COMMA) ? this.#number() : -1;
    const sequence = this.#take(COMMA) ? this.#number() : -1;
    if (epoch < 0 || sequence < 0 || !this.#take(COMMA) || !this.#take(BRACKET)) return null;

    const prices: number[] = [];
    do {
      const value = this.#number();
      if (value < 0) return null;
      prices.push(value);
    } while (this.#take(COMMA));
    if (!text.startsWith(TAIL, this.#at)) return null;

    this.position = this.#at + TAIL.length;
    return [text.slice(start, end), epoch, sequence, prices];
  }

  #take(code: number): boolean {
    const isThere = this.#text.charCodeAt(this.#at) === code;
    if (isThere) this.#at += 1;

    return isThere;
  }

  /** A whole number, or -1. */
  #number(): number {
    const text = this.#text;
    const start = this.#at;
    let at = start;
    let value = 0;

    for (
      let digit = text.charCodeAt(at) - ZERO;
      digit >= 0 && digit <= 9;
      digit = text.charCodeAt(++at) - ZERO
    ) {
      value = value * 10 + digit;
    }
    this.#at = at;

    const digits = at - start;
    const hasLeadingZero = digits > 1 && text.charCodeAt(start) === ZERO;
    return digits === 0 || digits > MAX_DIGITS || hasLeadingZero ? -1 : value;
  }
}
