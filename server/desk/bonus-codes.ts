import { loginKey } from '#contract/account-rules.ts';
import type { deskRoutes } from '#contract/routes/desk.ts';
import { succeed } from '#core/outcome.ts';
import { createBonusCode, listBonusCodes } from '#server/bonuses/codes.ts';
import type { Handlers } from '#server/http/handlers.ts';
import { writeAudit } from './audit.ts';
import { type Desk, OWN_CASE } from './desk.ts';

export function bonusCodeHandlers({ sql, clock }: Desk) {
  return {
    'GET /api/desk/bonusCodes': async () => succeed({ Codes: await listBonusCodes(sql) }),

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
  } satisfies Partial<Handlers<typeof deskRoutes>>;
}
