import { type ReactElement, useEffect } from 'react';
import type { Card } from '#core/games/cards.ts';
import { PLACES } from '#core/games/video-poker.ts';
import { SpotGroup } from '#games/parts/bet-spot.tsx';
import { cardName, PlayingCard } from '#games/parts/playing-card.tsx';
import { t } from './texts.ts';
import styles from './video-poker.module.scss';

interface HandProps {
  /** Null lies face down. */
  readonly cards: readonly (Card | null)[];
  readonly held: readonly number[];
  readonly canHold: boolean;
  readonly onToggle: (place: number) => void;
}

/** A press on a card, or its number on the keyboard, holds it or lets it go. */
export function Hand({ cards, held, canHold, onToggle }: HandProps): ReactElement {
  useEffect(() => {
    function holdByNumber({ key, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
      const isForTable = !(repeat || ctrlKey || metaKey || altKey || document.querySelector('dialog[open]'));
      if (canHold && isForTable && PLACES.includes(Number(key) - 1)) onToggle(Number(key) - 1);
    }

    addEventListener('keydown', holdByNumber);
    return () => removeEventListener('keydown', holdByNumber);
  }, [canHold, onToggle]);

  return (
    <SpotGroup className={styles.hand} aria-label={t('cards')}>
      {PLACES.map((place) => {
        const card = cards[place] ?? null;
        const isHeld = held.includes(place);

        return (
          <button
            key={place}
            type="button"
            aria-label={card ? t('holdCard', { card: cardName(card) }) : t('place', { number: place + 1 })}
            aria-keyshortcuts={String(place + 1)}
            aria-pressed={isHeld}
            aria-disabled={!canHold}
            onClick={() => canHold && onToggle(place)}
          >
            <PlayingCard card={card} />
            <b>{t(isHeld ? 'held' : 'hold')}</b>
          </button>
        );
      })}
    </SpotGroup>
  );
}
