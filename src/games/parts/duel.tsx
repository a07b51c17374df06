import type { CSSProperties, ReactElement, ReactNode } from 'react';
import type { Card } from '#core/games/cards.ts';
import { classes } from '#ui/classes.ts';
import { BetSpot, SpotGroup } from './bet-spot.tsx';
import styles from './duel.module.scss';
import { showOdds } from './odds-table.tsx';
import { PlayingCard } from './playing-card.tsx';
import type { Betting } from './use-bets.ts';

/** A hand and the spots that back it share a colour. */
export type Tint = 'blue' | 'red' | 'orange' | 'green';

export interface DuelHand {
  readonly name: string;
  readonly tint: Tint;
  readonly cards: readonly Card[];
  readonly total?: number | undefined;
  readonly hasWon: boolean;
}

export interface DuelSpot {
  readonly spot: string;
  readonly name: string;
  readonly odds: number;
  readonly tint: Tint;
  readonly isMain: boolean;
  readonly result: 'won' | 'lost' | undefined;
}

interface DuelProps {
  readonly betting: Betting;
  readonly hands: readonly [DuelHand, DuelHand];
  /** The places marked out for each hand's cards. */
  readonly places: number;
  /** Keeps room for one more card, which lies sideways. */
  readonly canDraw?: boolean;
  readonly spots: readonly DuelSpot[];
  /** SVG shapes within 100 by 100 around the origin, printed between the hands. */
  readonly emblem: ReactNode;
}

/** A table of two hands that face each other, above a row of spots. */
export function Duel({ betting, hands, places, canDraw, spots, emblem }: DuelProps): ReactElement {
  const sizes = { '--places': places, '--side-spots': spots.filter(({ isMain }) => !isMain).length };

  return (
    <div className={classes(styles.duel, canDraw && styles.drawing)} style={sizes as CSSProperties}>
      <Hand hand={hands[0]} places={places} />
      <svg viewBox="-50 -50 100 100" className={styles.emblem} aria-hidden>
        <circle r="48" fill="none" stroke="currentColor" strokeWidth="1.5" />
        <circle
          r="43"
          fill="none"
          stroke="currentColor"
          strokeWidth="3"
          pathLength="96"
          strokeDasharray="1"
        />
        {emblem}
      </svg>
      <Hand hand={hands[1]} places={places} />
      <SpotGroup className={styles.spots}>
        {spots.map(({ spot, name, odds, tint, isMain, result }) => (
          <BetSpot
            key={spot}
            betting={betting}
            spot={spot}
            label={name}
            printed={showOdds(odds)}
            result={result}
            className={classes(styles.spot, styles[tint], isMain && styles.main)}
          >
            <b>{name}</b> <small>{showOdds(odds)}</small>
          </BetSpot>
        ))}
      </SpotGroup>
    </div>
  );
}

function Hand({ hand, places }: { readonly hand: DuelHand; readonly places: number }): ReactElement {
  const { name, tint, cards, total, hasWon } = hand;
  const laid = Array.from({ length: Math.max(places, cards.length) }, (_, place) => ({
    place,
    card: cards[place],
  }));

  return (
    <section className={classes(styles.hand, styles[tint], hasWon && styles.winner)} aria-label={name}>
      <h2>
        {name} {total !== undefined && <b>{total}</b>}
      </h2>
      <div className={styles.cards}>
        {laid.map(({ place, card }) => (
          <span key={place} className={place < places ? styles.place : styles.sideways}>
            {card && <PlayingCard key={card} card={card} />}
          </span>
        ))}
      </div>
    </section>
  );
}
