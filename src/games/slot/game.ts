import { findWins, type Stops } from '#core/games/slot.ts';
import { SLOTS, type SlotName } from '#core/games/slot-machines.ts';
import type { FrameGame } from '#games/frame/frame-game.ts';
import { loadArt } from './art.tsx';
import { stopMs } from './reels.tsx';
import { SlotRules } from './rules.tsx';
import { SlotTable } from './table.tsx';
import { t } from './texts.ts';

export async function loadSlot(name: SlotName): Promise<FrameGame<Stops>> {
  const rules = SLOTS[name];
  await loadArt(name);

  return {
    rules,
    Table: SlotTable,
    Rules: SlotRules,
    describe(stops) {
      const wins = findWins(rules.machine, stops);
      const lines = wins.flatMap(({ line }) => (line === null ? [] : [line + 1]));
      const scatters = wins.find(({ line }) => line === null)?.cells.length;
      const parts = [
        lines.length > 0 &&
          t(lines.length > 1 ? 'result.lines' : 'result.line', { numbers: lines.join(', ') }),
        scatters && t('result.scatters', { count: scatters }),
      ];

      return parts.filter(Boolean).join(' + ') || t('result.none');
    },
    revealMs: () => stopMs(rules.machine.reels.length - 1),
  };
}
