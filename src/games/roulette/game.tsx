import type { ReactElement } from 'react';
import { roulette } from '#core/games/roulette.ts';
import type { FrameGame } from '#games/frame/frame-game.ts';
import { useRound, useSession } from '#games/frame/session.ts';
import { BetControls } from '#games/parts/bet-controls.tsx';
import { GameLayout, RoundStatus } from '#games/parts/game-layout.tsx';
import { useBets } from '#games/parts/use-bets.ts';
import { RouletteRules } from './rules.tsx';
import { RouletteStage } from './stage.tsx';
import { describePocket, t } from './texts.ts';
import { SPIN_MS } from './wheel.tsx';

function Table(): ReactElement {
  const { session } = useSession();
  const { round, isRevealing, isBusy } = useRound<number>();
  const betting = useBets(round, isBusy);

  return (
    <GameLayout
      status={<RoundStatus prompt={t('prompt')} isCleared={betting.hasBegun} />}
      controls={
        <BetControls betting={betting} label={t('spin')} onPlay={() => void session.bet(betting.shown)} />
      }
    >
      <RouletteStage
        betting={betting}
        pocket={round?.View ?? null}
        isSpinning={isRevealing}
        showsResult={!isBusy && !betting.hasBegun}
      />
    </GameLayout>
  );
}

export const game: FrameGame<number> = {
  rules: roulette,
  Table,
  Rules: RouletteRules,
  describe: describePocket,
  revealMs: () => SPIN_MS,
};
