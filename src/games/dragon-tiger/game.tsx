import type { ReactElement } from 'react';
import { rankOf } from '#core/games/cards.ts';
import { DRAGON_TIGER_DECKS, dragonTiger, type Showdown, showdownWinner } from '#core/games/dragon-tiger.ts';
import type { FrameGame } from '#games/frame/frame-game.ts';
import { t as frameText } from '#games/frame/texts.ts';
import { Duel, type DuelHand } from '#games/parts/duel.tsx';
import { OddsTable } from '#games/parts/odds-table.tsx';
import { RevealTable, type StageProps } from '#games/parts/reveal-table.tsx';
import { spotResult } from '#games/parts/spot-result.ts';
import { useRevealStep } from '#games/parts/use-reveal-step.ts';
import styles from './dragon-tiger.module.scss';
import { t } from './texts.ts';

const CARD_MS = 700;
const TINTS = { dragon: 'red', tie: 'green', 'suited-tie': 'green', tiger: 'orange' } as const;
const SPOTS = Object.keys(TINTS) as (keyof typeof TINTS)[];

const YIN_YANG = (
  <>
    <circle r="32" fill="none" stroke="currentColor" strokeWidth="2" />
    <path
      fillRule="evenodd"
      d="M0-32a32 32 0 0 1 0 64A16 16 0 0 1 0 0a16 16 0 0 0 0-32zM0 11a5 5 0 0 0 0 10 5 5 0 0 0 0-10zM0-21a5 5 0 0 0 0 10 5 5 0 0 0 0-10z"
    />
  </>
);

function Stage({ betting, result, isRevealing }: StageProps<Showdown>): ReactElement {
  const dealt = useRevealStep(CARD_MS);
  const settled = isRevealing ? null : result;

  const handOf = (side: keyof Showdown, turn: number): DuelHand => ({
    name: t(`spot.${side}`),
    tint: TINTS[side],
    cards: result && dealt >= turn ? [result[side]] : [],
    hasWon: settled !== null && showdownWinner(settled) === side,
  });

  return (
    <Duel
      betting={betting}
      hands={[handOf('dragon', 1), handOf('tiger', 2)]}
      places={1}
      emblem={YIN_YANG}
      spots={SPOTS.map((spot) => ({
        spot,
        name: t(`spot.${spot}`),
        odds: dragonTiger.spots[spot].odds,
        tint: TINTS[spot],
        isMain: spot === 'dragon' || spot === 'tiger',
        result: spotResult(dragonTiger.spots[spot], settled),
      }))}
    />
  );
}

function Table(): ReactElement {
  return (
    <RevealTable<Showdown> className={styles.felt} prompt={t('prompt')} label={t('deal')}>
      {(stage) => <Stage {...stage} />}
    </RevealTable>
  );
}

function Rules(): ReactElement {
  return (
    <>
      <p>{t('rules.aim', { decks: DRAGON_TIGER_DECKS })}</p>
      <OddsTable bets={SPOTS.map((spot) => ({ ...dragonTiger.spots[spot], name: t(`spot.${spot}`) }))} />
      <p>{t('rules.ties')}</p>
    </>
  );
}

export const game: FrameGame<Showdown> = {
  rules: dragonTiger,
  Table,
  Rules,
  describe: (showdown) =>
    t(`winner.${showdownWinner(showdown)}`, {
      dragon: frameText(`card.rank.${rankOf(showdown.dragon)}`),
      tiger: frameText(`card.rank.${rankOf(showdown.tiger)}`),
    }),
  revealMs: () => 2 * CARD_MS,
};
