import type { ReactElement } from 'react';
import { WAR_SPOTS, type WarOutcome, type WarView } from '#core/games/war.ts';
import { Duel, type DuelSpot } from '#games/parts/duel.tsx';
import type { StageProps } from '#games/parts/reveal-table.tsx';
import { t } from './texts.ts';

const SWORDS = [-45, 45].map((angle) => (
  <path
    key={angle}
    d="M0-38l5 8v44h8v5H2.5v10a4.5 4.5 0 1 1-5 0V19H-13v-5h8v-44z"
    transform={`rotate(${angle})`}
  />
));

const HAND_RESULTS: Readonly<Record<WarOutcome, DuelSpot['result']>> = {
  win: 'won',
  lose: 'lost',
  tie: undefined,
  surrender: 'lost',
  'war-win': 'won',
  'war-tie': 'won',
  'war-lose': 'lost',
};

interface WarStageProps extends StageProps<WarView> {
  /** How many cards are on the table so far. */
  readonly dealt: number;
}

export function WarStage({ betting, result, isRevealing, dealt }: WarStageProps): ReactElement {
  const outcome = isRevealing ? undefined : result?.outcome;
  const handResult = outcome && HAND_RESULTS[outcome];
  const tieResult = outcome && (outcome === 'win' || outcome === 'lose' ? 'lost' : 'won');
  const player = result?.player.slice(0, Math.ceil(dealt / 2)) ?? [];
  const dealer = result?.dealer.slice(0, Math.floor(dealt / 2)) ?? [];

  return (
    <Duel
      betting={betting}
      hands={[
        { name: t('you'), tint: 'blue', cards: player, hasWon: handResult === 'won' },
        { name: t('dealer'), tint: 'red', cards: dealer, hasWon: handResult === 'lost' },
      ]}
      places={Math.max(1, player.length)}
      emblem={SWORDS}
      spots={[
        {
          spot: 'hand',
          name: t('spot.hand'),
          odds: WAR_SPOTS.hand.odds,
          tint: 'blue',
          isMain: true,
          result: handResult,
        },
        {
          spot: 'tie',
          name: t('spot.tie'),
          odds: WAR_SPOTS.tie.odds,
          tint: 'green',
          isMain: false,
          result: tieResult,
        },
      ]}
    />
  );
}
