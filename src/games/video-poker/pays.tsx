import type { ReactElement } from 'react';
import { POKER_PAYS, type PokerHand } from '#core/games/video-poker.ts';
import { showMoney } from '#games/frame/money.ts';
import { useSession } from '#games/frame/session.ts';
import { t } from './texts.ts';
import styles from './video-poker.module.scss';

export const HANDS = Object.keys(POKER_PAYS) as PokerHand[];

interface PaysProps {
  readonly stake: bigint;
  /** The hand on show, whose line lights up. */
  readonly hand: PokerHand | null;
  readonly isFinal: boolean;
}

/** What each hand pays at this stake. */
export function Pays({ stake, hand, isFinal }: PaysProps): ReactElement {
  const currency = useSession().seat.Currency;

  return (
    <dl className={styles.pays}>
      {HANDS.map((each) => (
        <div key={each} className={each === hand ? (isFinal ? styles.paid : styles.made) : undefined}>
          <dt>{t(`hand.${each}`)}</dt>
          <dd>{showMoney(stake * BigInt(POKER_PAYS[each]), currency)}</dd>
        </div>
      ))}
    </dl>
  );
}
