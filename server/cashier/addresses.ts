import { sha256 } from '@noble/hashes/sha2.js';
import { keccak_256 } from '@noble/hashes/sha3.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { bech32, bech32m, createBase58check } from '@scure/base';
import type { Blockchain } from '#contract/payments.ts';
import { encodeCashAddress, isCashAddress } from './cash-address.ts';

export const KEY_HASH_BYTES = 20;

const base58check = createBase58check(sha256);

type Check = (address: string) => boolean;

interface Formats {
  readonly main: readonly Check[];
  readonly test: readonly Check[];
  testAddress(keyHash: Uint8Array): string;
}

const base58 =
  (...versions: number[]): Check =>
  (address) => {
    const [version = -1, ...keyHash] = base58check.decode(address);
    return versions.includes(version) && keyHash.length === KEY_HASH_BYTES;
  };

const segwit =
  (prefix: string): Check =>
  (address) => {
    const old = bech32.decodeUnsafe(address);
    const decoded = old || bech32m.decodeUnsafe(address);
    if (!decoded || decoded.prefix !== prefix) return false;

    const [version = -1, ...words] = decoded.words;
    const { length } = bech32.fromWords(words);
    return old ? version === 0 && (length === 20 || length === 32) : version === 1 && length === 32;
  };

/** Mixed case is a checksum (EIP-55); an address in one case has none. */
const ethereum: Check = (address) => {
  const digits = /^0x([\da-fA-F]{40})$/.exec(address)?.[1];
  if (digits === undefined) return false;
  if (digits === digits.toLowerCase() || digits === digits.toUpperCase()) return true;

  const hash = bytesToHex(keccak_256(utf8ToBytes(digits.toLowerCase())));
  return [...digits].every(
    (digit, place) => digit === (hash.charAt(place) >= '8' ? digit.toUpperCase() : digit.toLowerCase()),
  );
};

const segwitAddress = (prefix: string) => (keyHash: Uint8Array) =>
  bech32.encode(prefix, [0, ...bech32.toWords(keyHash)]);

/** These chains' test addresses are valid on the real chain too, so ours are in a form that no wallet takes. */
function withoutTestFormat(prefix: string, main: Check): Formats {
  return {
    main: [main],
    test: [(address) => bech32m.decodeToBytes(address).prefix === prefix],
    testAddress: (keyHash) => bech32m.encodeFromBytes(prefix, keyHash),
  };
}

const FORMATS: Readonly<Record<Blockchain, Formats>> = {
  Bitcoin: {
    main: [segwit('bc'), base58(0x00, 0x05)],
    test: [segwit('tb'), base58(0x6f, 0xc4)],
    testAddress: segwitAddress('tb'),
  },
  Litecoin: {
    main: [segwit('ltc'), base58(0x30, 0x32, 0x05)],
    test: [segwit('tltc'), base58(0x6f, 0x3a)],
    testAddress: segwitAddress('tltc'),
  },
  'Bitcoin Cash': {
    main: [(address) => isCashAddress('bitcoincash', address), base58(0x00, 0x05)],
    test: [(address) => isCashAddress('bchtest', address)],
    testAddress: (keyHash) => encodeCashAddress('bchtest', keyHash),
  },
  Dogecoin: {
    main: [base58(0x1e, 0x16)],
    test: [base58(0x71, 0xc4)],
    testAddress: (keyHash) => base58check.encode(Uint8Array.of(0x71, ...keyHash)),
  },
  Ethereum: withoutTestFormat('sandbox-eth', ethereum),
  Tron: withoutTestFormat('sandbox-tron', base58(0x41)),
  Neo: withoutTestFormat('sandbox-neo', base58(0x35, 0x17)),
};

/** Null if it is no address of that chain, or its checksum is wrong. */
export function networkOf(blockchain: Blockchain, address: string): 'main' | 'test' | null {
  const passes = (check: Check): boolean => {
    try {
      return check(address);
    } catch {
      // The decoders throw on what they cannot read.
      return false;
    }
  };

  if (FORMATS[blockchain].main.some(passes)) return 'main';
  return FORMATS[blockchain].test.some(passes) ? 'test' : null;
}

export function testAddress(blockchain: Blockchain, keyHash: Uint8Array): string {
  return FORMATS[blockchain].testAddress(keyHash);
}
