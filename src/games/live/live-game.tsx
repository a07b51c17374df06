import type { ComponentType } from 'react';
import type { Draw, GameRules } from '#core/games/rules.ts';
import type { FrameGame } from '#games/frame/frame-game.ts';
import { TableFairness } from './table-fairness.tsx';
import { t } from './texts.ts';

interface LiveGame<Result, View> {
  readonly rules: GameRules<View> & { reveal(draw: Draw): Result };
  readonly Table: ComponentType;
  readonly Rules: ComponentType;
  describeResult(result: Result): string;
  describe(view: View): string;
}

/** A game at a shared table. A player's round has no view before the close, and the board times what is shown. */
export function liveGame<Result, View>(game: LiveGame<Result, View>): FrameGame<View> {
  const { rules, Table, Rules, describe, describeResult } = game;

  return {
    rules,
    Table,
    Rules: () => (
      <>
        <Rules />
        <h3>{t('rules.title')}</h3>
        <p>{t('rules.rounds')}</p>
        <p>{t('rules.automatic')}</p>
        <p>{t('rules.connection')}</p>
      </>
    ),
    Fairness: ({ seedField }) => (
      <TableFairness reveal={rules.reveal} describe={describeResult} seedField={seedField} />
    ),
    describe: (view) => (view === null ? t('awaited') : describe(view)),
    revealMs: () => 0,
  };
}
