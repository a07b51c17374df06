import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Draw } from './rules.ts';

const WORD_VALUES = 2 ** 32;

/** What the server shows before the bet, and is then held to. */
export function hashSeed(serverSeed: string): string {
  return bytesToHex(sha256(utf8ToBytes(serverSeed)));
}

/** A player's part in a shared table's seed. Others see it, so it is not the text that the player typed. */
export function seedShare(clientSeed: string): string {
  return hashSeed(clientSeed).slice(0, 16);
}

/** Reads HMAC-SHA256(serverSeed, "clientSeed:0"), then ":1" and so on, as big-endian 32-bit words. */
export function seededDraw(serverSeed: string, clientSeed: string): Draw {
  function* words(): Generator<number, never> {
    for (let block = 0; ; block++) {
      const bytes = hmac(sha256, utf8ToBytes(serverSeed), utf8ToBytes(`${clientSeed}:${block}`));
      const view = new DataView(bytes.buffer, bytes.byteOffset);
      for (let offset = 0; offset < bytes.length; offset += 4) yield view.getUint32(offset);
    }
  }

  const stream = words();
  return drawFrom(() => stream.next().value);
}

/** Skips the words past the last whole multiple of the bound, which would favour the low numbers. */
export function drawFrom(nextWord: () => number): Draw {
  return (bound) => {
    if (!Number.isInteger(bound) || bound < 1 || bound > WORD_VALUES)
      throw new RangeError(`Cannot draw a number below ${bound}.`);

    const fairWords = WORD_VALUES - (WORD_VALUES % bound);
    for (;;) {
      const word = nextWord();
      if (word < fairWords) return word % bound;
    }
  };
}
