import type { ReactElement } from 'react';
import { baccarat, type Coup } from '#core/games/baccarat.ts';
import type { FrameGame } from '#games/frame/frame-game.ts';
import { RevealTable } from '#games/parts/reveal-table.tsx';
import { useRevealStep } from '#games/parts/use-reveal-step.ts';
import { BaccaratRules } from './rules.tsx';
import { BaccaratStage, CARD_MS } from './stage.tsx';
import { describeCoup, t } from './texts.ts';

function Table(): ReactElement {
  const dealt = useRevealStep(CARD_MS);

  return (
    <RevealTable<Coup> prompt={t('prompt')} label={t('deal')}>
      {(stage) => <BaccaratStage {...stage} dealt={dealt} />}
    </RevealTable>
  );
}

export const game: FrameGame<Coup> = {
  rules: baccarat,
  Table,
  Rules: BaccaratRules,
  describe: describeCoup,
  revealMs: ({ View }) => (View.player.length + View.banker.length) * CARD_MS,
};
