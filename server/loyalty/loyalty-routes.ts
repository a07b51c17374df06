import type { loyaltyRoutes } from '#contract/routes/loyalty.ts';
import { type Currency, formatAmount } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import { euroEquivalent } from '#server/bonuses/terms.ts';
import type { Sql } from '#server/database/database.ts';
import type { Handlers } from '#server/http/handlers.ts';
import type { Ledger } from '#server/ledger/ledger.ts';
import { runOnce } from '#server/ledger/requests.ts';
import { refuse } from '#server/refusal.ts';
import { standingOf } from './points.ts';
import { type LoyaltySettings, levelAt } from './settings.ts';
import { prizesAt, spinsLeft, spinWheel } from './wheel.ts';

export function loyaltyHandlers(
  sql: Sql,
  ledger: Ledger,
  settings: LoyaltySettings,
  defaultCurrency: Currency,
): Handlers<typeof loyaltyRoutes> {
  return {
    async 'GET /api/loyalty/init'(_input, { session }) {
      // Staff cannot play, and neither the widget nor the wheel stands without the programme.
      const LoyaltyAvailable = settings.LoyaltyAvailable && !session?.user.is_staff;
      const WheelAvailable = LoyaltyAvailable && settings.WheelAvailable === true;
      const WidgetAvailable = LoyaltyAvailable && settings.WidgetAvailable;

      const standing = session && LoyaltyAvailable ? await standingOf(sql, session.user.id) : null;
      const Level = levelAt(settings, standing?.points ?? 0);
      const currency = session?.user.currency ?? defaultCurrency;

      return succeed({
        Settings: { WheelAvailable, WidgetAvailable, LoyaltyAvailable },
        IsIdentified: standing !== null,
        User: standing && {
          Points: standing.points,
          Level,
          Spins: WheelAvailable ? spinsLeft(settings, standing) : 0,
        },
        Levels: LoyaltyAvailable ? settings.levels : [],
        StakePerPoint: formatAmount(euroEquivalent(currency), currency),
        Currency: currency,
        MiniGames: WheelAvailable
          ? [
              {
                Name: 'wheel' as const,
                PointsPerSpin: settings.pointsPerSpin,
                Prizes: prizesAt(Level, currency, settings.hasFreeSpins),
              },
            ]
          : [],
        MiniGamesUpdateCounter: standing?.spinsUsed ?? 0,
      });
    },

    'POST /api/loyalty/spin': ({ RequestId }, { session }) =>
      ledger.withWallet(session.user.id, (wallet) =>
        runOnce(wallet, RequestId, ['spin'], async () =>
          settings.LoyaltyAvailable && settings.WheelAvailable
            ? spinWheel(wallet, settings)
            : refuse('WheelUnavailable', 'This site has no wheel.'),
        ),
      ),
  };
}
