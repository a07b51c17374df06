// The shared tables' rounds. A player's part in one is a row of `studio_rounds`, which outlives it.
export const SHARED_TABLES: readonly string[] = [
  `create table studio_table_rounds (
    id bigint generated always as identity primary key,
    game text not null,
    phase text not null check (phase in ('betting', 'playing', 'result', 'over')),
    server_seed text not null,
    client_seed text not null,
    result json,
    started_at timestamptz not null,
    due_at timestamptz not null
  )`,
  `create unique index studio_table_rounds_current on studio_table_rounds (game) where phase <> 'over'`,
  `create table studio_table_seats (
    round_id uuid primary key references studio_rounds on delete cascade,
    table_round bigint not null references studio_table_rounds on delete cascade,
    place integer not null,
    display_name text not null,
    unique (table_round, place)
  )`,
];
