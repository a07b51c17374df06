import { TIMEZONES, VIEW_FORMATS } from '#contract/display-settings.ts';
import type { settingsRoutes } from '#contract/routes/settings.ts';
import { ODDS_FORMATS } from '#core/odds-format.ts';
import { succeed } from '#core/outcome.ts';
import type { Handlers } from '#server/http/handlers.ts';
import type { Accounts } from './accounts.ts';

export function settingsHandlers({ sql, config }: Accounts): Handlers<typeof settingsRoutes> {
  return {
    'GET /api/settings/get': async (_input, { session }) =>
      succeed({
        OddFormats: ODDS_FORMATS,
        ViewFormats: VIEW_FORMATS,
        Timezones: TIMEZONES,
        Currencies: Object.keys(config.house.rules.limits),
        Settings: session?.user.settings ?? null,
      }),

    async 'POST /api/settings/set'(settings, { session }) {
      await sql
        .updateTable('users')
        .set({ settings: JSON.stringify(settings) })
        .where('id', '=', session.user.id)
        .execute();

      return succeed(settings);
    },
  };
}
