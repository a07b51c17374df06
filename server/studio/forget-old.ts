import type { Studio } from './studio.ts';

const DAY_MS = 86_400_000;

/** Real rounds are kept for good. A forgotten command cannot run again, since its seed or its step is used up. */
export async function forgetOld({ sql, clock }: Studio): Promise<void> {
  const daysAgo = (days: number): Date => new Date(clock.now() - days * DAY_MS);

  await sql.deleteFrom('studio_commands').where('answered_at', '<', daysAgo(2)).execute();
  await sql
    .deleteFrom('studio_seats')
    .where('is_demo', '=', true)
    .where('seeded_at', '<', daysAgo(1))
    .execute();
  await sql
    .deleteFrom('studio_rounds')
    .where('is_demo', '=', true)
    .where('started_at', '<', daysAgo(7))
    .where('payout', 'is not', null)
    .execute();
}
