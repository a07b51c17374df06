import { useEffect } from 'react';
import { useStore } from '#client/store.ts';
import type { StudioRound } from '#contract/studio.ts';
import type { TableBoard } from '#contract/studio-table.ts';
import type { Bets } from '#core/games/rules.ts';
import { randomHex } from '#games/frame/api.ts';
import { useRound, useSession } from '#games/frame/session.ts';
import { type Betting, useBets } from '#games/parts/use-bets.ts';
import { relayed, watchBoard } from './board.ts';
import { useHasPassed } from './use-clock.ts';

const CATCH_UP_MS = 500;
const SEED_BYTES = 12;

export interface LiveTable<Result = unknown, Preview = Result, View = Result> {
  /** The last one heard. Null until the first. */
  readonly board: TableBoard<Result, Preview> | null;
  readonly isStale: boolean;
  /** The player's part in the board's round. */
  readonly round: StudioRound<View | null> | null;
  readonly canBet: boolean;
  bet(bets: Bets): Promise<boolean>;
}

/** Follows the table, and asks for the player's own round when the board shows that it has moved on. */
export function useTable<Result, Preview = Result, View = Result>({
  dealsAtClose = false,
} = {}): LiveTable<Result, Preview, View> {
  const { session } = useSession();
  const { round: last, isBusy } = useRound<View | null>();
  const { board, isConnected } = useStore(relayed);
  const isOverdue = useHasPassed(board?.FreshUntilMs);
  const hasClosed = useHasPassed(board?.EndsAtMs) || board?.Phase !== 'betting';
  const isStale = !isConnected || isOverdue;
  const round = last && last.SeedHash === board?.SeedHash ? last : null;

  const awaitsCards = dealsAtClose && board?.Phase === 'playing' && round?.View === null;
  const awaitsPayout = round ? board?.Phase === 'result' && round.Status !== 'done' : last?.Status === 'open';
  const isBehind = !isStale && (awaitsCards || awaitsPayout);

  useEffect(watchBoard, []);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isAsking = isBehind;
    async function catchUp(): Promise<void> {
      await session.refresh();
      if (isAsking) timer = setTimeout(catchUp, CATCH_UP_MS);
    }

    if (isBehind) void catchUp();
    return () => {
      isAsking = false;
      clearTimeout(timer);
    };
  }, [session, isBehind]);

  async function bet(bets: Bets): Promise<boolean> {
    if (!board) return false;

    const { SeedHash } = board;
    session.update({ seat: { ...session.store.get().seat, NextSeedHash: SeedHash } });
    const isTaken = await session.bet(bets);

    const { Round } = session.store.get().seat;
    if (isTaken && Round) session.witnessed.set(Round.Id, { SeedHash });
    // The server has now seen this seed, and has yet to commit to the next round.
    session.update({ clientSeed: randomHex(SEED_BYTES) });
    return isTaken;
  }

  return {
    board: board as TableBoard<Result, Preview> | null,
    isStale,
    round,
    canBet: !isStale && !hasClosed && !round && !isBusy,
    bet,
  };
}

/** Chips that were laid but not staked leave the table at the close, and come back for the next round. */
export function useTableBets({ board, round, canBet }: LiveTable): Betting {
  const betting = useBets(useRound().round, !canBet);
  const unstaked = board?.Phase === 'betting' ? betting.placed : {};

  return { ...betting, shown: round ? betting.last : unstaked };
}
