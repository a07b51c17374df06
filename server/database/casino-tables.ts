import type { Generated } from 'kysely';
import type { CasinoProduct, ListedGame } from '#contract/casino.ts';
import type { WalletMove } from '#contract/game-wallet.ts';
import type { Currency } from '#core/money.ts';
import type { Answer } from '#server/refusal.ts';
import type { Json, Minor, OptionalJson } from './columns.ts';

/** What sessions and rounds keep of their game, which its provider may later drop. */
export type PlayedGame = Pick<ListedGame, 'provider' | 'identifier' | 'title' | 'product' | 'categories'> &
  Partial<Pick<ListedGame, 'isLive'>>;

export interface CasinoTables {
  game_players: { user_id: number; player_id: string };
  game_sessions: {
    id: string;
    token_hash: string;
    /** The only provider that may use the token. */
    caller: string;
    user_id: number | null;
    /** The site's session that launched it, and with which it ends. */
    sign_in_hash: string | null;
    /** Whose allowance of sessions it counts against. */
    holder: string;
    player_id: string;
    display_name: string;
    currency: Currency;
    /** Null in real play. */
    demo_balance: Minor | null;
    game: Json<PlayedGame>;
    is_ended: Generated<boolean>;
    started_at: Date;
    used_at: Date;
  };
  game_rounds: {
    id: Generated<number>;
    caller: string;
    external_id: string;
    /** Null in demo play. */
    user_id: number | null;
    demo_session_id: string | null;
    game: Json<PlayedGame>;
    product: CasinoProduct;
    /** Less what was rolled back. */
    stake: Generated<Minor>;
    win: Generated<Minor>;
    jackpot: Generated<Minor>;
    /** `refunded` has no debit left, and a new one opens it again. `expired` was refunded by the operator. */
    status: 'open' | 'closed' | 'refunded' | 'expired';
    started_at: Date;
    moved_at: Date;
  };
  game_transactions: {
    id: Generated<number>;
    caller: string;
    external_id: string;
    external_round_id: string;
    action: 'debit' | 'credit';
    fingerprint: string | null;
    player_id: string | null;
    demo_session_id: string | null;
    /** Null if it moved nothing. */
    round_id: number | null;
    amount: Generated<Minor>;
    free_spin_id: number | null;
    answer: OptionalJson<Answer<WalletMove>>;
    rollback_answer: OptionalJson<WalletMove>;
  };
  jackpots: {
    id: string;
    currency: Currency;
    seed: Minor;
    must_drop_by: Minor;
    threshold: Minor;
    salt: string;
    /** In ten-thousandths of a minor unit, so that small stakes' shares add up exactly. */
    fed: string;
  };
  jackpot_wins: {
    id: Generated<number>;
    jackpot_id: string;
    name: string;
    user_id: number;
    round_id: number;
    currency: Currency;
    amount: Minor;
    salt: string;
    is_seen: Generated<boolean>;
    won_at: Date;
  };
}
