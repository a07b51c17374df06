import type { ReactElement } from 'react';
import { STAKE_UNIT } from '#core/games/stakes.ts';
import {
  judgePokerHand,
  PLACES,
  POKER_LIMIT,
  POKER_PAYS,
  type PokerView,
  videoPoker,
} from '#core/games/video-poker.ts';
import type { FrameGame } from '#games/frame/frame-game.ts';
import { showMoney } from '#games/frame/money.ts';
import { useSession } from '#games/frame/session.ts';
import { PayTable } from '#games/parts/pay-table.tsx';
import { HANDS } from './pays.tsx';
import { CARD_MS, Table } from './table.tsx';
import { t } from './texts.ts';

/** For the last card to finish turning. */
const TURN_MS = 200;

function Rules(): ReactElement {
  const currency = useSession().seat.Currency;

  return (
    <>
      <p>{t('rules.aim')}</p>
      <PayTable
        headings={[t('rules.hand'), t('rules.pays')]}
        rows={HANDS.map((hand) => ({
          name: t(`hand.${hand}`),
          cells: [t('rules.times', { times: POKER_PAYS[hand] })],
        }))}
      />
      <p>{t('rules.hands')}</p>
      <p>{t('rules.return', { amount: showMoney(STAKE_UNIT[currency] * BigInt(POKER_LIMIT), currency) })}</p>
      <p>{t('rules.keys')}</p>
      <p>{t('rules.left')}</p>
    </>
  );
}

export const game: FrameGame<PokerView> = {
  rules: videoPoker,
  Table,
  Rules,
  describe({ cards, held }) {
    const hand = judgePokerHand(cards);
    if (held) return t(`hand.${hand ?? 'nothing'}`);

    return hand ? t('chooseWith', { hand: t(`hand.${hand}`) }) : t('choose');
  },
  revealMs: ({ View }) => (PLACES.length - (View.held?.length ?? 0)) * CARD_MS + TURN_MS,
};
