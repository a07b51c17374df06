import type { Generated } from 'kysely';
import type { Score } from '#contract/match.ts';
import type { RefusalName } from '#contract/refusals.ts';
import type { AccountSettings } from '#contract/routes/settings.ts';
import type { SelectionTerms, TicketStatus } from '#contract/tickets.ts';
import type { BetType } from '#core/bet-type.ts';
import type { DeadHeat, LineResult } from '#core/leg.ts';
import type { Currency } from '#core/money.ts';
import type { OddsChangePolicy } from '#core/odds-change.ts';
import type { MatchRecord, ResultsRecord } from '#server/leader/records.ts';
import type { BetTerms, CashoutTerms, OfferTerms } from '#server/tickets/terms.ts';
import type { AccountTables, ProfileColumns } from './account-tables.ts';
import type { AgentTables } from './agent-tables.ts';
import type { BonusTables } from './bonus-tables.ts';
import type { CashierTables } from './cashier-tables.ts';
import type { CasinoTables } from './casino-tables.ts';
import type { Json, Minor, OptionalJson } from './columns.ts';
import type { DeskTables } from './desk-tables.ts';
import type { StudioTables } from './studio-tables.ts';

export type PlayerAccountKind = 'cash' | 'bonus' | 'reserved';
export type HouseAccountKind = 'sportsbook' | 'games' | 'jackpots' | 'bonuses' | 'payments' | 'play-money';

export interface Tables
  extends AccountTables,
    AgentTables,
    BonusTables,
    CashierTables,
    CasinoTables,
    DeskTables,
    StudioTables {
  leader_state: { epoch: number; last_match_id: number; last_item_id: number; cluster_id: string };
  matches: {
    id: number;
    source_id: string;
    starts_at: Date;
    is_retired: boolean;
    /** Finished, abandoned or postponed. The results are filtered by this and the next five. */
    is_over: boolean;
    is_esport: boolean;
    is_outright: boolean;
    sport: string;
    tournament_id: number;
    search_text: string;
    record: Json<MatchRecord>;
  };
  /** Holds the JSON of a list of `MarketRecord`. */
  match_markets: { match_id: number; deflated: Uint8Array };
  results: { match_id: number; version: number; record: Json<ResultsRecord>; is_applied: Generated<boolean> };
  users: ProfileColumns & {
    id: Generated<number>;
    user_name: string;
    password_hash: string;
    user_type: number;
    is_staff: boolean;
    is_demo: boolean;
    is_locked: Generated<boolean>;
    locked_by: number | null;
    /** Null on a lock that was set in the database, which counts as the staff's. */
    locked_as: 'staff' | 'agent' | null;
    currency: Currency;
    odds_change_policy: Generated<OddsChangePolicy>;
    balance_version: Generated<number>;
    /** The code of the language that its mail is in. */
    language: string | null;
    settings: OptionalJson<AccountSettings>;
  };
  sessions: { token_hash: string; hub_key_hash: string; user_id: number; expires_at: Date };
  accounts: {
    id: Generated<number>;
    owner_id: number | null;
    kind: PlayerAccountKind | HouseAccountKind;
    currency: Currency;
    balance: Minor | null;
  };
  ledger_transactions: {
    id: Generated<number>;
    user_id: number;
    kind: string;
    reference: string;
    created_at: Date;
  };
  ledger_entries: { transaction_id: number; account_id: number; amount: Minor; balance_after: Minor | null };
  requests: { user_id: number; request_id: string; fingerprint: string | null; answer: Json<unknown> };
  free_bets: {
    id: Generated<number>;
    user_id: number;
    reference: string;
    amount: Minor;
    is_spent: Generated<boolean>;
  };
  bets: {
    id: Generated<number>;
    user_id: number;
    request_id: string;
    bet_type: BetType;
    status: TicketStatus;
    currency: Currency;
    stake: Minor;
    running_stake: Minor;
    /** What the player's reserved account holds for this bet while it waits. */
    reserved: Minor;
    free_bet_id: number | null;
    terms: Json<BetTerms>;
    offer: OptionalJson<OfferTerms>;
    cashed_out: Generated<Minor>;
    /** Null until results settle the running stake. */
    outcome: 'won' | 'returned' | 'lost' | null;
    payout: Generated<Minor>;
    settlements: Generated<number>;
    decline_reason: RefusalName | null;
    placed_at: Date;
    settled_at: Date | null;
    due_at: Date | null;
  };
  bet_legs: {
    bet_id: number;
    position: number;
    match_id: number;
    market_id: number;
    odd_id: number;
    price: number;
    terms: Json<SelectionTerms>;
    result: Generated<LineResult>;
    dead_heat: OptionalJson<DeadHeat>;
    final_score: OptionalJson<Score>;
  };
  cashouts: {
    id: Generated<number>;
    bet_id: number;
    request_id: string;
    status: TicketStatus;
    terms: Json<CashoutTerms>;
    amount: Minor | null;
    decline_reason: RefusalName | null;
    requested_at: Date;
  };
}
