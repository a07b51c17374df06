// The house games' own books. They know a player only by the id that the wallet gives.
export const STUDIO: readonly string[] = [
  `create table studio_seats (
    player text not null,
    game text not null,
    is_demo boolean not null,
    next_seed text not null,
    seeded_at timestamptz not null,
    primary key (player, game)
  )`,
  `create table studio_rounds (
    id uuid primary key,
    serial bigint generated always as identity,
    player text not null,
    game text not null,
    currency text not null,
    is_demo boolean not null,
    is_free_spin boolean not null,
    server_seed text not null,
    client_seed text not null,
    bets json not null,
    moves json not null,
    stake numeric(38, 0) not null check (stake > 0),
    shown json not null,
    payout numeric(38, 0) check (payout >= 0),
    capped_at text,
    started_at timestamptz not null,
    abandoned_at timestamptz
  )`,
  'create index studio_rounds_by_seat on studio_rounds (player, game, serial)',
  'create unique index studio_rounds_open on studio_rounds (player, game) where abandoned_at is not null',
  'create index studio_rounds_demo on studio_rounds (started_at) where is_demo',
  `create table studio_commands (
    player text not null,
    request_id uuid not null,
    fingerprint text not null,
    answer json not null,
    answered_at timestamptz not null,
    primary key (player, request_id)
  )`,
  `create table studio_dues (
    serial bigint generated always as identity primary key,
    kind text not null,
    transaction_id uuid not null,
    round_id uuid not null,
    amount text,
    attempts integer not null default 0,
    due_at timestamptz not null
  )`,
  'create index studio_dues_by_round on studio_dues (round_id)',
];
