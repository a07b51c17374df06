import type { ComponentType, ReactElement, ReactNode } from 'react';
import type { Draw, GameRules } from '#core/games/rules.ts';
import type { FrameGame } from '#games/frame/frame-game.ts';
import { useSession } from '#games/frame/session.ts';
import { TableFairness } from './table-fairness.tsx';
import { t } from './texts.ts';

interface LiveParts<Result = unknown, View = unknown> {
  readonly rules: GameRules<View> & { reveal(draw: Draw): Result };
  readonly Table: ComponentType;
  readonly Rules: ComponentType;
  describeResult(result: Result): string;
  describe(view: View): string;
}

type LiveGame<Result = unknown, View = unknown> = FrameGame<View> & {
  readonly parts: LiveParts<Result, View>;
};

const useParts = (): LiveParts => (useSession().session.game as LiveGame).parts;

function Rules(): ReactElement {
  const parts = useParts();

  return (
    <>
      <parts.Rules />
      <h3>{t('rules.title')}</h3>
      <p>{t('rules.rounds')}</p>
      <p>{t('rules.automatic')}</p>
      <p>{t('rules.connection')}</p>
    </>
  );
}

function Fairness({ seedField }: { readonly seedField: ReactNode }): ReactElement {
  const { rules, describeResult } = useParts();

  return <TableFairness reveal={rules.reveal} describe={describeResult} seedField={seedField} />;
}

/** A game at a shared table. A player's round has no view before the close, and the board times what is shown. */
export function liveGame<Result, View>(parts: LiveParts<Result, View>): LiveGame<Result, View> {
  return {
    parts,
    rules: parts.rules,
    Table: parts.Table,
    Rules,
    Fairness,
    describe: (view) => (view === null ? t('awaited') : parts.describe(view)),
    revealMs: () => 0,
  };
}
