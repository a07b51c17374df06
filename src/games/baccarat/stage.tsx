import type { ReactElement } from 'react';
import { baccarat, type Coup, countPoints, coupWinner } from '#core/games/baccarat.ts';
import { Duel, type DuelHand } from '#games/parts/duel.tsx';
import type { StageProps } from '#games/parts/reveal-table.tsx';
import { spotResult } from '#games/parts/spot-result.ts';
import { t } from './texts.ts';

export const CARD_MS = 520;

const TINTS = {
  'player-pair': 'blue',
  player: 'blue',
  tie: 'green',
  banker: 'red',
  'banker-pair': 'red',
} as const;
export const SPOTS = Object.keys(TINTS) as (keyof typeof TINTS)[];

const FAN = [-56, -28, 0, 28, 56].map((angle) => (
  <path
    key={angle}
    d="M0 0C-8-18-7-36 0-48 7-36 8-18 0 0z"
    transform={`translate(0 20) rotate(${angle}) scale(.9)`}
  />
));

/** The first `count` cards: two each in turn, then the player's third, then the banker's. */
function dealtSoFar({ player, banker }: Coup, count: number): Coup {
  if (count > 4) return { player, banker: banker.slice(0, count - player.length) };

  return { player: player.slice(0, Math.ceil(count / 2)), banker: banker.slice(0, Math.floor(count / 2)) };
}

interface BaccaratStageProps extends StageProps<Coup> {
  /** How many cards are on the table so far. */
  readonly dealt: number;
}

export function BaccaratStage({ betting, result, isRevealing, dealt }: BaccaratStageProps): ReactElement {
  const shown = result && dealtSoFar(result, dealt);
  const settled = isRevealing ? null : result;

  function handOf(side: keyof Coup): DuelHand {
    const cards = shown?.[side] ?? [];

    return {
      name: t(`spot.${side}`),
      tint: TINTS[side],
      cards,
      total: cards.length > 0 ? countPoints(cards) : undefined,
      hasWon: settled !== null && coupWinner(settled) === side,
    };
  }

  return (
    <Duel
      betting={betting}
      hands={[handOf('player'), handOf('banker')]}
      places={2}
      canDraw
      emblem={FAN}
      spots={SPOTS.map((spot) => ({
        spot,
        name: t(`spot.${spot}`),
        odds: baccarat.spots[spot].odds,
        tint: TINTS[spot],
        isMain: spot === 'player' || spot === 'banker',
        result: spotResult(baccarat.spots[spot], settled),
      }))}
    />
  );
}
