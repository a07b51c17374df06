const PLAY = [
  'create table game_players (user_id bigint primary key references users, player_id uuid not null)',
  `create table game_sessions (
    id uuid primary key,
    token_hash text not null unique,
    caller text not null,
    user_id bigint references users,
    sign_in_hash text,
    holder text not null,
    player_id uuid not null,
    display_name text not null,
    currency text not null,
    demo_balance numeric(38, 0) check (demo_balance >= 0),
    game json not null,
    is_ended boolean not null default false,
    started_at timestamptz not null,
    used_at timestamptz not null,
    check (user_id is not null or demo_balance is not null)
  )`,
  'create index game_sessions_by_holder on game_sessions (holder)',
  `create table game_rounds (
    id bigint generated always as identity primary key,
    caller text not null,
    external_id text not null,
    user_id bigint references users,
    demo_session_id uuid references game_sessions on delete cascade,
    game json not null,
    product text not null,
    stake numeric(38, 0) not null default 0 check (stake >= 0),
    win numeric(38, 0) not null default 0 check (win >= 0),
    jackpot numeric(38, 0) not null default 0,
    status text not null,
    started_at timestamptz not null,
    moved_at timestamptz not null,
    unique (caller, external_id),
    check ((user_id is null) <> (demo_session_id is null))
  )`,
  'create index game_rounds_by_user on game_rounds (user_id, id) include (product, started_at)',
  'create index game_rounds_of_demos on game_rounds (demo_session_id) where demo_session_id is not null',
  "create index game_rounds_open on game_rounds (moved_at) where status = 'open' and user_id is not null",
  // A row without a fingerprint is a tombstone: the rollback came before its debit.
  `create table game_transactions (
    id bigint generated always as identity primary key,
    caller text not null,
    external_id text not null,
    external_round_id text not null,
    action text not null,
    fingerprint text,
    player_id uuid,
    demo_session_id uuid references game_sessions on delete cascade,
    round_id bigint references game_rounds on delete cascade,
    amount numeric(38, 0) not null default 0,
    free_spin_id bigint,
    answer json,
    rollback_answer json,
    unique (caller, external_id)
  )`,
  'create index game_transactions_by_round on game_transactions (round_id)',
  `create index game_transactions_of_demos on game_transactions (demo_session_id)
    where demo_session_id is not null`,
];

const JACKPOTS = [
  `create table jackpots (
    id text not null,
    currency text not null,
    seed numeric(38, 0) not null,
    must_drop_by numeric(38, 0) not null,
    threshold numeric(38, 0) not null check (threshold > seed),
    salt text not null,
    fed numeric(38, 0) not null check (fed >= 0),
    primary key (id, currency)
  )`,
  `create table jackpot_wins (
    id bigint generated always as identity primary key,
    jackpot_id text not null,
    name text not null,
    user_id bigint not null references users,
    round_id bigint not null references game_rounds,
    currency text not null,
    amount numeric(38, 0) not null,
    salt text not null unique,
    is_seen boolean not null default false,
    won_at timestamptz not null
  )`,
  'create index jackpot_wins_unseen on jackpot_wins (user_id) where not is_seen',
  'create index jackpot_wins_by_round on jackpot_wins (round_id)',
];

export const CASINO: readonly string[] = [...PLAY, ...JACKPOTS];
