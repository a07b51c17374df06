import type { ReactElement } from 'react';
import { colourOf, roulette } from '#core/games/roulette.ts';
import { RouletteRules } from '#games/roulette/rules.tsx';
import { RouletteStage } from '#games/roulette/stage.tsx';
import { describePocket } from '#games/roulette/texts.ts';
import { liveGame } from './live-game.tsx';
import { ChipControls, LiveLayout, type Telling } from './live-layout.tsx';
import { t } from './texts.ts';
import { useTable, useTableBets } from './use-table.ts';

const TELLING: Telling<number> = {
  describe: describePocket,
  mark: (pocket) => ({ text: String(pocket), colour: `var(--table-${colourOf(pocket)})` }),
};

function Table(): ReactElement {
  const table = useTable<number>();
  const betting = useTableBets(table);
  const { board } = table;

  return (
    <LiveLayout
      table={table}
      telling={TELLING}
      label={t('dealer')}
      prompt={t('prompt')}
      playing={t('phase.playing')}
      controls={<ChipControls table={table} betting={betting} />}
    >
      <RouletteStage
        betting={betting}
        pocket={board?.Preview ?? board?.Recent[0]?.Result ?? null}
        isSpinning={board?.Phase === 'playing'}
        showsResult={board?.Phase === 'result'}
      />
    </LiveLayout>
  );
}

export const game = liveGame({
  rules: roulette,
  Table,
  Rules: RouletteRules,
  describe: describePocket,
  describeResult: describePocket,
});
