import type { ReactElement } from 'react';
import { BLACKJACK_DECKS, blackjack } from '#core/games/blackjack.ts';
import { STAKE_UNIT } from '#core/games/stakes.ts';
import { showMoney } from '#games/frame/money.ts';
import { useSession } from '#games/frame/session.ts';
import { PayTable } from '#games/parts/pay-table.tsx';
import { t } from './texts.ts';

/** `timing` says how long a player has to move. */
export function BlackjackRules({ timing = t('rules.left') }: { readonly timing?: string }): ReactElement {
  const currency = useSession().seat.Currency;
  const limit = STAKE_UNIT[currency] * BigInt(blackjack.limitOf('hand') ?? 0);

  return (
    <>
      <p>{t('rules.aim')}</p>
      <PayTable
        headings={[t('rules.outcome'), t('rules.pays')]}
        rows={(['blackjack', 'win', 'push'] as const).map((result) => ({
          name: t(`result.${result}`),
          cells: [t(`rules.odds.${result}`)],
        }))}
      />
      <p>{t('rules.dealer', { decks: BLACKJACK_DECKS })}</p>
      <p>{t('rules.moves')}</p>
      <p>{t('rules.limit', { amount: showMoney(limit, currency) })}</p>
      <p>{timing}</p>
    </>
  );
}
