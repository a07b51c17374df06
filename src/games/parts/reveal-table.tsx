import type { ReactElement, ReactNode } from 'react';
import { useRound, useSession } from '#games/frame/session.ts';
import { BetControls } from './bet-controls.tsx';
import { GameLayout, RoundStatus } from './game-layout.tsx';
import { type Betting, useBets } from './use-bets.ts';

export interface StageProps<Result> {
  readonly betting: Betting;
  /** Null while the table is clear. */
  readonly result: Result | null;
  /** The result is still being shown, so nothing marks the winners yet. */
  readonly isRevealing: boolean;
}

interface RevealTableProps<Result> {
  readonly className?: string | undefined;
  readonly prompt: string;
  /** Of the button that plays. */
  readonly label: string;
  readonly children: (stage: StageProps<Result>) => ReactNode;
}

/** The chips, status and controls of a game without moves, around its stage. */
export function RevealTable<Result>({
  className,
  prompt,
  label,
  children,
}: RevealTableProps<Result>): ReactElement {
  const { session, phase } = useSession();
  const { round, isRevealing, isBusy } = useRound<Result>();
  const betting = useBets(round, isBusy);
  const isClear = !round || betting.hasBegun || phase === 'sending';

  return (
    <GameLayout
      className={className ?? ''}
      status={<RoundStatus prompt={prompt} isCleared={betting.hasBegun} />}
      controls={
        <BetControls betting={betting} label={label} onPlay={() => void session.bet(betting.shown)} />
      }
    >
      {children({ betting, result: isClear ? null : round.View, isRevealing })}
    </GameLayout>
  );
}
