import type { Insertable, Selectable } from 'kysely';
import { loginKey } from '#contract/account-rules.ts';
import type { BonusCode, BonusCodeInput } from '#contract/routes/bonuses.ts';
import { succeed } from '#core/outcome.ts';
import type { Sql } from '#server/database/database.ts';
import { notifyUser } from '#server/database/notifications.ts';
import type { Tables } from '#server/database/tables.ts';
import { sendMessage } from '#server/messages/send-message.ts';
import { type Answer, refuseField } from '#server/refusal.ts';
import { breakOf } from '#server/safer-gambling/breaks.ts';
import { UserError } from '#server/user-error.ts';
import { readTerms } from './terms.ts';

export type StoredCode = Selectable<Tables['bonus_codes']>;

const MAX_LISTED_CODES = 500;

/** `input` is what `bonusCodeInput` gives. A personal code's player is told of it, unless they are on a break. */
export async function createBonusCode(
  sql: Sql,
  input: BonusCodeInput,
  now: Date,
): Promise<Answer<BonusCode>> {
  const row = readCode(input, now);
  if (!row.ok) return row;
  if (row.value.ends_at && row.value.ends_at <= now) return refuseField('EndsAt', 'this is in the past');

  const name = input.Assignee && loginKey(input.Assignee);
  const assignee =
    name === undefined
      ? null
      : await sql
          .selectFrom('users')
          .selectAll()
          .where((user) => user('user_name', '=', name).or('email', '=', name))
          .executeTakeFirst();
  if (assignee === undefined) return refuseField('Assignee', 'no player has this user name or email');

  const stored = await sql
    .insertInto('bonus_codes')
    .values({ ...row.value, assignee_id: assignee?.id ?? null })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!stored) return refuseField('Code', 'this code exists already');

  if (assignee && !breakOf(assignee, now)) {
    const body = `The code ${stored.code} is yours alone. Its terms are under Cashier, Bonuses.`;
    await sendMessage(sql, assignee.id, { subject: 'A bonus for you', body }, now);
    await notifyUser(sql, { userId: assignee.id, event: { Invalidate: ['bonuses'] } });
  }
  return succeed(describeCode(stored, assignee?.user_name ?? null, now));
}

/** Latest first. */
export async function listBonusCodes(sql: Sql, now: Date): Promise<BonusCode[]> {
  const rows = await sql
    .selectFrom('bonus_codes')
    .leftJoin('users', 'users.id', 'assignee_id')
    .selectAll('bonus_codes')
    .select('user_name')
    .orderBy('bonus_codes.created_at', 'desc')
    .orderBy('code')
    .limit(MAX_LISTED_CODES)
    .execute();

  return rows.map((row) => describeCode(row, row.user_name, now));
}

/** Makes the configuration's offers the standing ones. One that it no longer has ends, and uses stay counted. */
export async function installOffers(sql: Sql, offers: readonly BonusCodeInput[], now: Date): Promise<void> {
  await sql.transaction().execute(async (transaction) => {
    await transaction
      .updateTable('bonus_codes')
      .set({ ends_at: now, config_position: null })
      .where('config_position', 'is not', null)
      .execute();

    for (const [config_position, offer] of offers.entries()) {
      const row = readCode(offer, now);
      if (!row.ok) throw new UserError(`The offer ${offer.Code}: ${row.reason.Message}`);

      const { created_at: _kept, ...changes } = { ...row.value, config_position };
      await transaction
        .insertInto('bonus_codes')
        .values({ ...row.value, config_position })
        .onConflict((conflict) => conflict.column('code').doUpdateSet(changes))
        .execute();
    }
  });
}

function readCode(input: BonusCodeInput, now: Date): Answer<Insertable<Tables['bonus_codes']>> {
  const terms = readTerms(input);
  if (!terms.ok) return terms;

  const starts_at = input.StartsAt ? new Date(input.StartsAt) : null;
  const ends_at = input.EndsAt ? new Date(input.EndsAt) : null;
  if (starts_at && ends_at && ends_at <= starts_at)
    return refuseField('EndsAt', 'it must be after the start');

  return succeed({
    code: input.Code,
    terms: JSON.stringify(terms.value),
    max_uses: input.MaxUses ?? null,
    starts_at,
    ends_at,
    is_listed: input.IsListed && input.Assignee === undefined,
    created_at: now,
  });
}

function describeCode(row: StoredCode, Assignee: string | null, now: Date): BonusCode {
  return {
    Code: row.code,
    Terms: row.terms,
    Uses: row.uses,
    MaxUses: row.max_uses,
    StartsAt: row.starts_at?.toISOString() ?? null,
    EndsAt: row.ends_at?.toISOString() ?? null,
    Assignee,
    IsListed: row.is_listed,
    CanEnd: row.config_position === null && (row.ends_at === null || row.ends_at > now),
    CreatedAt: row.created_at.toISOString(),
  };
}
