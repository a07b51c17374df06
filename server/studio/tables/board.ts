import type { PastTableRound, TableBoard, TablePlayer, TableStake } from '#contract/studio-table.ts';
import { hashSeed } from '#core/games/fairness.ts';
import { sum } from '#core/games/rules.ts';
import { formatAmount } from '#core/money.ts';
import { endOfPhaseMs } from './phases.ts';
import type { Seat, SharedTable, TableRound } from './table-rounds.ts';

const PLAYERS_SHOWN = 20;
const RESULTS_SHOWN = 12;
const GRACE_MS = 3000;
/** A flight's board changes this often, since its end cannot vouch for it. */
const PULSE_MS = 1000;

/** Give it only a round that is not due, or a flight would be shown past its crash. */
export function describeTable(
  table: SharedTable,
  round: TableRound,
  seats: Seat[],
  past: readonly PastTableRound[],
  nowMs: number,
): TableBoard {
  const { croupier, pace } = table;
  const Phase = round.phase === 'over' ? 'result' : round.phase;
  const StartedAtMs = round.started_at.getTime();
  const EndsAtMs = Phase === 'playing' && croupier.flight ? null : endOfPhaseMs(table, round, seats);
  const playedMs = Phase === 'result' ? croupier.playMs(round.result, pace) - 1 : nowMs - StartedAtMs;

  function describePlayer(seat: Seat): TablePlayer {
    const [spot = ''] = Object.keys(seat.bets);
    const cashedAt = Phase !== 'betting' && croupier.flight?.cashedAt(spot, seat.moves, playedMs, pace);

    return {
      ...stakeOf(seat, [seat]),
      Place: seat.place,
      Name: seat.display_name,
      CashedAt: cashedAt || null,
      Payout: seat.payout === null ? null : formatAmount(BigInt(seat.payout), seat.currency),
    };
  }

  const ranked = seats.toSorted((one, other) => Number(one.is_demo) - Number(other.is_demo));
  const purseOf = ({ currency, is_demo }: Seat): string => `${currency} ${is_demo}`;
  const purses = new Map(ranked.map((seat) => [purseOf(seat), seat]));

  return {
    Round: round.id,
    SeedHash: hashSeed(round.server_seed),
    Phase,
    StartedAtMs,
    EndsAtMs,
    FreshUntilMs: (EndsAtMs ?? nowMs - (nowMs % PULSE_MS) + PULSE_MS) + GRACE_MS,
    Preview: Phase === 'betting' ? null : croupier.preview(round.result, pace),
    Result: Phase === 'result' ? round.result : null,
    PlayerCount: seats.length,
    Totals: [...purses].map(([purse, seat]) =>
      stakeOf(
        seat,
        seats.filter((other) => purseOf(other) === purse),
      ),
    ),
    Players: ranked.slice(0, PLAYERS_SHOWN).map(describePlayer),
    Recent: past.slice(0, RESULTS_SHOWN).map(({ Round, Result }) => ({ Round, Result })),
  };
}

function stakeOf({ currency, is_demo }: Seat, seats: readonly Seat[]): TableStake {
  const total = sum(seats.map(({ stake }) => BigInt(stake)));

  return { Stake: formatAmount(total, currency), Currency: currency, IsDemo: is_demo };
}
