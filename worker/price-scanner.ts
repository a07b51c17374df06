import type { Batch } from '#contract/hub.ts';

const encoder = new TextEncoder();
const HEAD = encoder.encode('{"type":1,"target":"Feed","arguments":["');
const TAIL = encoder.encode(']]}\x1e');

const QUOTE = 0x22;
const COMMA = 0x2c;
const ZERO = 0x30;
const BRACKET = 0x5b;
const BACKSLASH = 0x5c;
const SPACE = 0x20;
/** With no more digits than this, every step of reading a number is exact. */
const MAX_DIGITS = 15;

/** The frame being read, ended by a 0. Bytes are several times quicker to read than a socket's string. */
const bytes = new Uint8Array(64 * 1024);

/**
 * Reads the message that nearly all of a busy feed consists of: a batch of prices alone, written without spaces.
 * Whatever it reads, `JSON.parse` would read the same, only slower. It declines anything else.
 * Only the newest scanner works, as they share their buffer.
 */
export class PriceScanner {
  readonly #text: string;
  /** Whether each byte is the character at the same place. */
  readonly #isPlain: boolean;
  #at = 0;
  /** Where the next record starts. */
  position = 0;

  constructor(text: string) {
    this.#text = text;
    const { read, written } = encoder.encodeInto(text, bytes);
    this.#isPlain = read === text.length && written === read && written < bytes.length;
    bytes[written] = 0;
  }

  /** The batch at `position`, which then moves past it; or null, and it stays. */
  next(): Batch | null {
    this.#at = this.position;
    if (!this.#isPlain || !this.#takeAll(HEAD)) return null;

    const start = this.#at;
    let end = start;
    for (let code = bytes[end] ?? 0; code !== QUOTE; code = bytes[++end] ?? 0) {
      if (code < SPACE || code === BACKSLASH) return null;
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
    if (!this.#takeAll(TAIL)) return null;

    this.position = this.#at;
    return [this.#text.slice(start, end), epoch, sequence, prices];
  }

  #take(code: number): boolean {
    const isThere = bytes[this.#at] === code;
    if (isThere) this.#at += 1;

    return isThere;
  }

  #takeAll(codes: Uint8Array): boolean {
    const start = this.#at;
    for (let index = 0; index < codes.length; index += 1)
      if (bytes[start + index] !== codes[index]) return false;

    this.#at = start + codes.length;
    return true;
  }

  /** A whole number, or -1. */
  #number(): number {
    const start = this.#at;
    let at = start;
    let value = 0;

    for (let digit = (bytes[at] ?? 0) - ZERO; digit >= 0 && digit <= 9; digit = (bytes[++at] ?? 0) - ZERO) {
      value = value * 10 + digit;
    }
    this.#at = at;

    const digits = at - start;
    const hasLeadingZero = digits > 1 && bytes[start] === ZERO;
    return digits === 0 || digits > MAX_DIGITS || hasLeadingZero ? -1 : value;
  }
}
