import type { ReactElement } from 'react';
import { baccarat, type Coup, coupWinner } from '#core/games/baccarat.ts';
import { BaccaratRules } from '#games/baccarat/rules.tsx';
import { BaccaratStage } from '#games/baccarat/stage.tsx';
import { describeCoup } from '#games/baccarat/texts.ts';
import { liveGame } from './live-game.tsx';
import { ChipControls, LiveLayout, type Telling } from './live-layout.tsx';
import { t } from './texts.ts';
import { useProgress } from './use-clock.ts';
import { useTable, useTableBets } from './use-table.ts';

const MOST_CARDS = 6;
const TICK_MS = 200;
const COLOURS = { player: '#2a6fdb', banker: '#cf2a3f', tie: '#117a4c' };

const TELLING: Telling<Coup> = {
  describe: describeCoup,
  mark: (coup) => ({ text: t(`baccarat.${coupWinner(coup)}`), colour: COLOURS[coupWinner(coup)] }),
};

function Table(): ReactElement {
  const table = useTable<Coup>();
  const betting = useTableBets(table);
  const { board } = table;
  const progress = useProgress(board, TICK_MS);

  return (
    <LiveLayout
      table={table}
      telling={TELLING}
      label={t('dealer')}
      prompt={t('prompt')}
      playing={t('phase.playing')}
      controls={<ChipControls table={table} betting={betting} />}
    >
      <BaccaratStage
        betting={betting}
        result={board?.Preview ?? null}
        isRevealing={board?.Phase === 'playing'}
        dealt={Math.floor(progress * MOST_CARDS) + 1}
      />
    </LiveLayout>
  );
}

export const game = liveGame({
  rules: baccarat,
  Table,
  Rules: BaccaratRules,
  describe: describeCoup,
  describeResult: describeCoup,
});
