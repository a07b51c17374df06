import { randomUUID } from 'node:crypto';
import type { RouteInput } from '#contract/routes/index.ts';
import { UserType } from '#contract/users.ts';
import { DEMO_PASSWORD } from '#server/auth/demo-accounts.ts';
import { systemClock } from '#server/clock.ts';
import { Ledger } from '#server/ledger/ledger.ts';
import type { TestServer } from './test-server.ts';

type NewAccount = RouteInput<'POST /api/agent/create'>;

/** A sound player for an agent to create, with the password that `Player.signIn` uses. */
export function newAccount(changes: Partial<NewAccount> = {}): NewAccount {
  const name = randomUUID().slice(0, 8);

  return {
    ...{ UserType: UserType.USER, UserName: name, Email: `${name}@example.com`, Password: DEMO_PASSWORD },
    ...{ FirstName: 'Zoë', LastName: 'Mills', BirthDay: 9, BirthMonth: 3, BirthYear: 1990 },
    ...{ Country: 'IE', Currency: 'EUR', ...changes },
  };
}

export function fund({ sql }: TestServer, { id }: { id: number }, cash: bigint): Promise<void> {
  return new Ledger(sql, systemClock).withWallet(id, (wallet) =>
    wallet.post({ kind: 'play-money', reference: randomUUID(), cash }),
  );
}

export function thisMonth(): { Year: number; Month: number } {
  const now = new Date();

  return { Year: now.getUTCFullYear(), Month: now.getUTCMonth() + 1 };
}
