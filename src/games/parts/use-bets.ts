import { useState } from 'react';
import type { StudioRound } from '#contract/studio.ts';
import type { Bets } from '#core/games/rules.ts';
import { findStakeProblem, readAmounts, STAKE_UNIT } from '#core/games/stakes.ts';
import { showMoney } from '#games/frame/money.ts';
import { useSession } from '#games/frame/session.ts';
import { t } from '#games/frame/texts.ts';
import { CHIP_UNITS } from './chip.tsx';

/** The chips that the player is laying out for the next round. */
export interface Betting {
  /** The value of the chip in hand. */
  readonly chip: bigint;
  readonly placed: Bets;
  /** The last round's. */
  readonly last: Bets;
  /** What lies on the table: the last round's bets, until the player begins on the next. */
  readonly shown: Bets;
  readonly hasBegun: boolean;
  readonly isLocked: boolean;
  pick(chip: bigint): void;
  place(spot: string): void;
  remove(spot: string): void;
  undo(): void;
  clear(): void;
  repeat(): void;
}

interface Layout {
  /** A new round sweeps the table. */
  readonly after: string | undefined;
  readonly steps: readonly Bets[];
}

export function useBets(lastRound: Pick<StudioRound, 'Id' | 'Bets'> | null, isLocked: boolean): Betting {
  const { session, seat } = useSession();
  const currency = seat.Currency;
  const [chip, pick] = useState(STAKE_UNIT[currency] * CHIP_UNITS[2]);
  const [layout, setLayout] = useState<Layout>({ after: undefined, steps: [] });

  const steps = layout.after === lastRound?.Id ? layout.steps : [];
  const placed = steps.at(-1) ?? {};
  const last = readAmounts(lastRound?.Bets ?? {}, currency);

  function lay(bets: Bets): void {
    if (isLocked) return;

    const problem = findStakeProblem(session.game.rules, bets, currency);
    if (problem && 'limit' in problem) {
      const key = problem.kind === 'over-table-limit' ? 'bets.tableLimit' : 'bets.spotLimit';
      session.update({ notice: { text: t(key, { amount: showMoney(problem.limit, currency) }) } });
      return;
    }

    session.update({ notice: null });
    setLayout({ after: lastRound?.Id, steps: [...steps, bets] });
  }

  return {
    chip,
    placed,
    last,
    shown: steps.length > 0 ? placed : last,
    hasBegun: steps.length > 0,
    isLocked,
    pick,
    place: (spot) => lay({ ...placed, [spot]: (placed[spot] ?? 0n) + chip }),
    remove(spot) {
      if (spot in placed) lay(Object.fromEntries(Object.entries(placed).filter(([other]) => other !== spot)));
    },
    undo: () => setLayout({ after: lastRound?.Id, steps: steps.slice(0, -1) }),
    clear: () => lay({}),
    repeat: () => lay(last),
  };
}
