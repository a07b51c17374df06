import { loginKey } from '#contract/account-rules.ts';
import type { deskRoutes } from '#contract/routes/desk.ts';
import { succeed } from '#core/outcome.ts';
import { createBonusCode, listBonusCodes } from '#server/bonuses/codes.ts';
import type { Handlers } from '#server/http/handlers.ts';
import { refuse } from '#server/refusal.ts';
import { writeAudit } from './audit.ts';
import { ALREADY_DECIDED, type Desk, OWN_CASE } from './desk.ts';

export function bonusCodeHandlers({ sql, clock }: Desk) {
  return {
    'GET /api/desk/bonusCodes': async () =>
      succeed({ Codes: await listBonusCodes(sql, new Date(clock.now())) }),

    async 'POST /api/desk/bonusCodes/create'(input, { session: { user } }) {
      if (input.Assignee && [user.user_name, user.email].includes(loginKey(input.Assignee))) return OWN_CASE;

      return sql.transaction().execute(async (transaction) => {
        const now = new Date(clock.now());
        const created = await createBonusCode(transaction, input, now);
        if (!created.ok) return created;

        const { Code, Terms } = created.value;
        const player = await transaction
          .selectFrom('bonus_codes')
          .innerJoin('users', 'users.id', 'assignee_id')
          .select('users.id')
          .where('code', '=', Code)
          .executeTakeFirst();
        await writeAudit(
          { sql: transaction, now, ...(player && { player }) },
          user.id,
          'bonus-code-created',
          {
            Code,
            Kind: Terms.Kind,
            Amount: `${Terms.Amount} ${Terms.Currency}`,
          },
        );
        return created;
      });
    },

    'POST /api/desk/bonusCodes/end': ({ Code }, { session: { user } }) =>
      sql.transaction().execute(async (transaction) => {
        const now = new Date(clock.now());
        const code = await transaction
          .selectFrom('bonus_codes')
          .selectAll()
          .where('code', '=', Code)
          .forNoKeyUpdate()
          .executeTakeFirst();
        if (!code) return refuse('NotFound', `There is no bonus code ${Code}.`);
        // The next start would bring it back.
        if (code.config_position !== null)
          return refuse('InvalidInput', 'This offer is in the configuration, so end it there.');
        if (code.ends_at && code.ends_at <= now) return ALREADY_DECIDED;

        await transaction.updateTable('bonus_codes').set({ ends_at: now }).where('code', '=', Code).execute();
        await writeAudit({ sql: transaction, now }, user.id, 'bonus-code-ended', { Code });
        return succeed({});
      }),
  } satisfies Partial<Handlers<typeof deskRoutes>>;
}
