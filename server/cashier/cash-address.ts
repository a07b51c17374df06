// Bitcoin Cash's address format: bech32's alphabet, with a 40-bit checksum of its own.

import { bech32 } from '@scure/base';

const ALPHABET = 'qpzry9x8gf2tvdw0s3jn54khce6mua7l';
const GENERATORS = [0x98f2bc8e61n, 0x79b76d99e2n, 0xf33e5fb3c4n, 0xae2eabe2a8n, 0x1e4f43e470n];
const CHECKSUM_WORDS = 8;

function remainder(prefix: string, words: readonly number[]): bigint {
  let state = 1n;

  for (const word of [...Array.from(prefix, (letter) => letter.charCodeAt(0) & 31), 0, ...words]) {
    const top = state >> 35n;
    state = ((state & 0x07ffffffffn) << 5n) ^ BigInt(word);
    for (const [bit, generator] of GENERATORS.entries()) if ((top >> BigInt(bit)) & 1n) state ^= generator;
  }
  return state ^ 1n;
}

export function encodeCashAddress(prefix: string, keyHash: Uint8Array): string {
  const words = bech32.toWords(Uint8Array.of(0, ...keyHash));
  const checksum = remainder(prefix, [...words, ...new Array<number>(CHECKSUM_WORDS).fill(0)]);
  for (let place = CHECKSUM_WORDS - 1; place >= 0; place -= 1)
    words.push(Number((checksum >> BigInt(5 * place)) & 31n));

  return `${prefix}:${words.map((word) => ALPHABET[word]).join('')}`;
}

/** Wallets often leave the prefix out, and QR codes hold capitals. */
export function isCashAddress(prefix: string, address: string): boolean {
  const words = Array.from(address.toLowerCase().replace(`${prefix}:`, ''), (letter) =>
    ALPHABET.indexOf(letter),
  );

  return words.length >= 42 && !words.includes(-1) && remainder(prefix, words) === 0n;
}
