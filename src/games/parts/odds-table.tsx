import type { ReactElement } from 'react';
import type { SpotTerms } from '#core/games/odds-game.ts';
import { STAKE_UNIT } from '#core/games/stakes.ts';
import { languageTag } from '#games/frame/launch.ts';
import { showMoney } from '#games/frame/money.ts';
import { useSession } from '#games/frame/session.ts';
import { defineTexts } from '#games/frame/texts.ts';
import english from '#public/games/locales/en-US/odds.json';
import { PayTable } from './pay-table.tsx';

const t = defineTexts('odds', english);

const NO_BREAK_SPACE = '\u00a0';

export function showOdds(odds: number): string {
  return t('odds', { odds: odds.toLocaleString(languageTag) });
}

interface OddsTableProps {
  readonly bets: readonly (SpotTerms & { readonly name: string })[];
}

/** For a game's rules: each bet's odds, return and limit, from the figures that the server pays by. */
export function OddsTable({ bets }: OddsTableProps): ReactElement {
  const currency = useSession().seat.Currency;

  return (
    <PayTable
      headings={[t('bet'), t('pays'), t('return'), t('limit')]}
      rows={bets.map(({ name, odds, returnPercent, limit }) => ({
        name,
        cells: [
          showOdds(odds),
          t('percent', { percent: returnPercent }),
          showMoney(STAKE_UNIT[currency] * BigInt(limit), currency),
        ].map((figure) => figure.replaceAll(' ', NO_BREAK_SPACE)),
      }))}
    />
  );
}
