import { expect, test, vi } from 'vitest';
import { hashPassword, verifyPassword } from './passwords.ts';

const threads = vi.hoisted(() => ({ busy: 0, most: 0 }));

vi.mock('node:crypto', async (importOriginal) => {
  const crypto = await importOriginal<typeof import('node:crypto')>();

  function scrypt(
    password: string,
    salt: Buffer,
    length: number,
    cost: object,
    done: (...given: unknown[]) => void,
  ) {
    crypto.scrypt(password, salt, length, { ...cost, p: 1, r: 2 }, (error, key) => {
      threads.busy -= 1;
      done(error, key);
    });
    threads.busy += 1;
    threads.most = Math.max(threads.most, threads.busy);
  }
  return { ...crypto, scrypt };
});

test('a rush of sign-ins takes two threads, and a hash that fails gives its turn back', async () => {
  const hash = await hashPassword('right');
  const damaged = hash.replace(/\d+/, '3');
  const attempts = [damaged, damaged, damaged, hash, hash, hash, hash, hash].map((stored, place) =>
    verifyPassword(place % 2 === 0 ? 'right' : 'wrong', stored).catch(() => 'failed'),
  );

  expect(await Promise.all(attempts)).toEqual([
    'failed',
    'failed',
    'failed',
    false,
    true,
    false,
    true,
    false,
  ]);
  expect(await verifyPassword('right', hash)).toBe(true);
  expect(threads.most).toBe(2);
});
