import type { ReactElement } from 'react';
import { type Card, rankOf, type Suit, suitOf } from '#core/games/cards.ts';
import { t } from '#games/frame/texts.ts';
import { classes } from '#ui/classes.ts';
import styles from './playing-card.module.scss';

/** Each fits in 20 by 20, around the origin. */
const SUIT_PATHS: Readonly<Record<Suit, string>> = {
  S: 'M0-10C3-5.5 9-2.5 9 2.5c0 4.5-5.5 5.7-8 2.3.2 2.4 1 4 2.6 5.2h-7.2C-2 8.8-1.2 7.2-1 4.8-3.5 8.2-9 7-9 2.5-9-2.5-3-5.5 0-10z',
  H: 'M0 9.5C-3 4.5-9.5 1-9.5-4c0-6 7.5-7.2 9.5-1.6C2-11.2 9.5-10 9.5-4 9.5 1 3 4.5 0 9.5z',
  D: 'M0-10Q3.4-4.4 8 0 3.4 4.4 0 10-3.4 4.4-8 0-3.4-4.4 0-10z',
  C: 'M-2.8-1.8a4.6 4.6 0 1 1 5.6 0A4.6 4.6 0 1 1 1 4.3c.2 2.7 1 4.5 2.6 5.7h-7.2C-2 8.8-1.2 7-1 4.3a4.6 4.6 0 1 1-1.8-6.1z',
};

const HEADWEAR: Readonly<Partial<Record<string, string>>> = {
  K: 'M-19 10l-4-24 13 11 10-17 10 17 13-11-4 24zM-19 13h38v5h-38z',
  Q: 'M-17 12l-6-18 11 7 1-15 7 12 4-17 4 17 7-12 1 15 11-7-6 18q-17-5-34 0zM-17 15q17-5 34 0v4q-17-5-34 0z',
  J: 'M-20 11c-3-15 11-20 22-16 3-9 11-14 21-14-1 9-5 15-12 18q8 4 8 12zM-20 14h39v4h-39z',
};

export function cardName(card: Card): string {
  return t('card.name', { rank: t(`card.rank.${rankOf(card)}`), suit: t(`card.suit.${suitOf(card)}`) });
}

interface PlayingCardProps {
  /** Null lies face down, and turns over when it becomes a card. */
  readonly card: Card | null;
  readonly className?: string;
}

/** It flies in when it mounts. `--card` is its width. */
export function PlayingCard({ card, className }: PlayingCardProps): ReactElement {
  return (
    <span
      role="img"
      aria-label={card ? cardName(card) : t('card.hidden')}
      className={classes(styles.card, className)}
    >
      <span className={classes(styles.sides, !card && styles.faceDown)}>
        <span className={styles.back} />
        {card && <Face card={card} />}
      </span>
    </span>
  );
}

function Face({ card }: { readonly card: Card }): ReactElement {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const headwear = HEADWEAR[rank];

  return (
    <svg
      viewBox="0 0 100 140"
      className={styles.face}
      fill={'HD'.includes(suit) ? '#d0233a' : '#171b23'}
      aria-hidden
    >
      <text
        x="20"
        y="33"
        textAnchor="middle"
        fontSize="32"
        fontWeight="700"
        letterSpacing={rank === 'T' ? -4 : 0}
      >
        {rank === 'T' ? '10' : rank}
      </text>
      <path d={SUIT_PATHS[suit]} transform="translate(20 52) scale(1.15)" />
      {headwear ? (
        <>
          <rect x="38" y="38" width="54" height="94" rx="6" />
          <path d={headwear} transform="translate(65 68) scale(.95)" fill="#f5cd6b" />
          <path d={SUIT_PATHS[suit]} transform="translate(65 108) scale(1.4)" fill="#fbf8f0" />
        </>
      ) : (
        <path d={SUIT_PATHS[suit]} transform="translate(61 98) scale(2.9)" />
      )}
    </svg>
  );
}
