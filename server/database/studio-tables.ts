import type { Generated } from 'kysely';
import type { StudioRound } from '#contract/studio.ts';
import type { TablePhase } from '#contract/studio-table.ts';
import type { Currency } from '#core/money.ts';
import type { Json, Minor, OptionalJson } from './columns.ts';

export interface StudioTables {
  studio_seats: { player: string; game: string; is_demo: boolean; next_seed: string; seeded_at: Date };
  studio_rounds: {
    /** Also the wallet's `RoundId`. */
    id: string;
    serial: Generated<number>;
    player: string;
    game: string;
    currency: Currency;
    is_demo: boolean;
    is_free_spin: boolean;
    server_seed: string;
    client_seed: string;
    bets: Json<StudioRound['Bets']>;
    moves: Json<StudioRound['Moves']>;
    stake: Minor;
    shown: Json<Pick<StudioRound, 'View' | 'Choices'>>;
    /** Null while the round is open. */
    payout: Minor | null;
    /** What the wallet paid, if that was less. */
    capped_at: string | null;
    started_at: Date;
    /** When an open round is finished without its player. Null once it is over. */
    abandoned_at: Date | null;
  };
  studio_table_rounds: {
    id: Generated<number>;
    game: string;
    phase: TablePhase | 'over';
    server_seed: string;
    /** The first players' shares, joined. */
    client_seed: string;
    /** Drawn at the close. */
    result: OptionalJson<unknown>;
    /** Of the phase. During a flight `due_at` is secret. */
    started_at: Date;
    due_at: Date;
  };
  studio_table_seats: { round_id: string; table_round: number; place: number; display_name: string };
  studio_commands: {
    player: string;
    request_id: string;
    fingerprint: string;
    answer: Json<unknown>;
    answered_at: Date;
  };
  /** The calls that the wallet has yet to acknowledge. */
  studio_dues: {
    serial: Generated<number>;
    kind: 'credit' | 'rollback';
    /** A credit's own, or that of the debit to roll back. */
    transaction_id: string;
    round_id: string;
    /** As the wallet takes it. Null for a rollback. */
    amount: string | null;
    attempts: Generated<number>;
    due_at: Date;
  };
}
