import type { CSSProperties, ReactElement } from 'react';
import { countHand, type HandResult } from '#core/games/blackjack.ts';
import type { Card } from '#core/games/cards.ts';
import { PlayingCard } from '#games/parts/playing-card.tsx';
import { classes } from '#ui/classes.ts';
import styles from './blackjack.module.scss';
import { t } from './texts.ts';

interface HandProps {
  readonly label: string;
  /** Null is a card face down. */
  readonly cards: readonly (Card | null)[];
  readonly isActive?: boolean;
  readonly isDoubled?: boolean;
  readonly result?: HandResult | undefined;
}

export function showTotal(cards: readonly Card[], isInPlay = false): string {
  const { total, isSoft } = countHand(cards);

  return isSoft && isInPlay ? t('soft', { total }) : String(total);
}

export function Hand({ label, cards, isActive, isDoubled, result }: HandProps): ReactElement {
  const seen = cards.filter((card) => card !== null);
  const laid = cards.map((card, place) => ({ card, place }));

  return (
    <section className={classes(styles.hand, isActive && styles.active)} aria-label={label}>
      <div className={styles.cards} style={{ '--count': cards.length } as CSSProperties}>
        {laid.map(({ card, place }) => (
          <PlayingCard key={place} card={card} />
        ))}
      </div>
      {seen.length > 0 && (
        <p className={styles.total} data-result={result}>
          <b>{showTotal(seen, isActive)}</b>
          {result ? t(`result.${result}`) : isDoubled && t('doubled')}
        </p>
      )}
    </section>
  );
}
