// Documents are `json`, not `jsonb`, which refuses some text that a feed may hold (U+0000).

const CATALOGUE = [
  'create table leader_state (epoch bigint not null, last_match_id bigint not null, last_item_id bigint not null)',
  'insert into leader_state values (0, 0, 0)',
  `create table matches (
    id bigint primary key,
    source_id text not null,
    starts_at timestamptz not null,
    is_retired boolean not null,
    is_over boolean not null,
    is_esport boolean not null,
    is_outright boolean not null,
    sport text not null,
    tournament_id bigint not null,
    search_text text not null,
    record json not null
  )`,
  'create index matches_on_feed on matches (id) where not is_retired',
  'create index matches_over on matches (starts_at) where is_over',
  'create index matches_over_by_tournament on matches (tournament_id, starts_at) where is_over',
  `create table match_markets (
    match_id bigint primary key references matches on delete cascade,
    deflated bytea not null
  )`,
  `create table results (
    match_id bigint not null references matches on delete cascade,
    version integer not null,
    record json not null,
    is_applied boolean not null default false,
    primary key (match_id, version)
  )`,
  'create index results_unapplied on results (match_id) where not is_applied',
];

const USERS = [
  `create table users (
    id bigint generated always as identity primary key,
    user_name text not null unique,
    password_hash text not null,
    user_type smallint not null,
    is_staff boolean not null,
    is_demo boolean not null,
    is_locked boolean not null default false,
    currency text not null,
    odds_change_policy smallint not null default 1,
    balance_version bigint not null default 0
  )`,
  `create table sessions (
    token_hash text primary key,
    hub_key_hash text not null unique,
    user_id bigint not null references users,
    expires_at timestamptz not null
  )`,
];

const LEDGER = [
  // The house's accounts have no owner and no running balance, or every bet would queue on one row.
  `create table accounts (
    id bigint generated always as identity primary key,
    owner_id bigint references users,
    kind text not null,
    currency text not null,
    balance numeric(38, 0),
    check ((owner_id is null) = (balance is null))
  )`,
  'create unique index accounts_of_players on accounts (owner_id, kind, currency)',
  'create unique index accounts_of_house on accounts (kind, currency) where owner_id is null',
  `create table ledger_transactions (
    id bigint generated always as identity primary key,
    user_id bigint not null references users,
    kind text not null,
    reference text not null,
    created_at timestamptz not null,
    unique (kind, reference)
  )`,
  `create table ledger_entries (
    transaction_id bigint not null references ledger_transactions,
    account_id bigint not null references accounts,
    amount numeric(38, 0) not null check (amount <> 0),
    balance_after numeric(38, 0),
    primary key (transaction_id, account_id)
  )`,
  'create index ledger_entries_by_account on ledger_entries (account_id, transaction_id)',
  `create function refuse_ledger_change() returns trigger language plpgsql as $$
    begin raise exception 'The ledger is append-only: post a correction instead.'; end
  $$`,
  ...['ledger_transactions', 'ledger_entries'].map(
    (table) => `create trigger append_only before update or delete or truncate on ${table}
      for each statement execute function refuse_ledger_change()`,
  ),
  `create function check_transaction_balances() returns trigger language plpgsql as $$
    begin
      if exists (
        select from ledger_entries join accounts on accounts.id = account_id
        where transaction_id = new.transaction_id group by currency having sum(amount) <> 0
      ) then raise exception 'Ledger transaction % does not balance.', new.transaction_id; end if;
      return null;
    end
  $$`,
  `create constraint trigger balances after insert on ledger_entries
    deferrable initially deferred for each row execute function check_transaction_balances()`,
  // A row without a fingerprint is a tombstone: the client withdrew the id before it was used.
  `create table requests (
    user_id bigint not null references users,
    request_id uuid not null,
    fingerprint text,
    answer json not null,
    primary key (user_id, request_id)
  )`,
];

const BETS = [
  `create table free_bets (
    id bigint generated always as identity primary key,
    user_id bigint not null references users,
    reference text not null,
    amount numeric(38, 0) not null check (amount > 0),
    is_spent boolean not null default false,
    unique (user_id, reference)
  )`,
  `create table bets (
    id bigint generated always as identity primary key,
    user_id bigint not null references users,
    request_id uuid not null,
    bet_type smallint not null,
    status smallint not null,
    currency text not null,
    stake numeric(38, 0) not null check (stake > 0),
    running_stake numeric(38, 0) not null check (running_stake between 0 and stake),
    reserved numeric(38, 0) not null check (reserved >= 0),
    free_bet_id bigint references free_bets,
    terms json not null,
    offer json,
    cashed_out numeric(38, 0) not null default 0,
    outcome text,
    payout numeric(38, 0) not null default 0 check (payout >= 0),
    settlements integer not null default 0,
    decline_reason text,
    placed_at timestamptz not null,
    settled_at timestamptz,
    due_at timestamptz
  )`,
  'create index bets_by_request on bets (user_id, request_id)',
  'create index bets_open on bets (user_id, id) where settled_at is null',
  'create index bets_settled on bets (user_id, settled_at, id) where settled_at is not null',
  'create index bets_due on bets (due_at) where due_at is not null',
  `create table bet_legs (
    bet_id bigint not null references bets,
    position smallint not null,
    match_id bigint not null references matches,
    market_id bigint not null,
    odd_id bigint not null,
    price integer not null,
    terms json not null,
    result smallint not null default 0,
    dead_heat json,
    final_score json,
    primary key (bet_id, position)
  )`,
  'create index bet_legs_by_match on bet_legs (match_id)',
  `create table cashouts (
    id bigint generated always as identity primary key,
    bet_id bigint not null references bets,
    request_id uuid not null,
    status smallint not null,
    terms json not null,
    amount numeric(38, 0) check (amount > 0),
    decline_reason text,
    requested_at timestamptz not null
  )`,
  'create index cashouts_by_bet on cashouts (bet_id)',
  'create index cashouts_by_request on cashouts (request_id)',
];

export const FOUNDATION: readonly string[] = [...CATALOGUE, ...USERS, ...LEDGER, ...BETS];
