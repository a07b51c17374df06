import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

interface Cost {
  readonly N: number;
  readonly r: number;
  readonly p: number;
}

// Each hash names its own cost, so this can rise without locking anybody out.
const COST: Cost = { N: 2 ** 15, r: 8, p: 3 };
const KEY_BYTES = 32;

/** Node's four background threads also deflate the hub's frames, and no price may wait behind a rush of sign-ins. */
const MAX_HASHES_AT_ONCE = 2;
const waiting: (() => void)[] = [];
let hashing = 0;

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16);
  const key = await deriveKey(password, salt, COST);

  return ['scrypt', COST.N, COST.r, COST.p, salt.toString('base64'), key.toString('base64')].join('$');
}

/** Without a hash it does the same work and says no, so that timing does not tell who is registered. */
export async function verifyPassword(password: string, hash: string | undefined): Promise<boolean> {
  if (hash === undefined) {
    await hashPassword(password);
    return false;
  }

  const [, N, r, p, salt = '', expected = ''] = hash.split('$');
  const key = await deriveKey(password, Buffer.from(salt, 'base64'), {
    N: Number(N),
    r: Number(r),
    p: Number(p),
  });

  return timingSafeEqual(key, Buffer.from(expected, 'base64'));
}

async function deriveKey(password: string, salt: Buffer, cost: Cost): Promise<Buffer> {
  if (hashing < MAX_HASHES_AT_ONCE) hashing += 1;
  else await new Promise<void>((resolve) => waiting.push(resolve));

  try {
    return await runScrypt(password, salt, cost);
  } finally {
    const next = waiting.shift();
    if (next) next();
    else hashing -= 1;
  }
}

function runScrypt(password: string, salt: Buffer, cost: Cost): Promise<Buffer> {
  const options = { ...cost, maxmem: 256 * cost.N * cost.r };

  return new Promise((resolve, reject) => {
    // Keyboards differ in how they compose an accent.
    scrypt(password.normalize('NFKC'), salt, KEY_BYTES, options, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}
