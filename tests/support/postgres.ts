import { randomBytes } from 'node:crypto';
import pg from 'pg';

/** A server on which tests may create and drop databases. */
export const TEST_DATABASE_URL = process.env.TEST_DATABASE_URL;

export type Engine = 'embedded' | 'postgres';

export const ENGINES: readonly Engine[] = TEST_DATABASE_URL ? ['embedded', 'postgres'] : ['embedded'];

export async function createPostgresDatabase(): Promise<{ url: string; drop(): Promise<void> }> {
  if (!TEST_DATABASE_URL) throw new Error('TEST_DATABASE_URL is not set.');

  const name = `pitchside_test_${randomBytes(8).toString('hex')}`;
  await administer(`create database ${name}`);

  const url = new URL(TEST_DATABASE_URL);
  url.pathname = name;
  return { url: url.href, drop: () => administer(`drop database ${name} with (force)`) };
}

async function administer(statement: string): Promise<void> {
  const client = new pg.Client(TEST_DATABASE_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}
