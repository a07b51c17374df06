export const DESK: readonly string[] = [
  'alter table users add column locked_by bigint references users, add column locked_as text',
  'alter table payments add column staff_note text',
  'create index bets_referred on bets (id) where status in (0, 3)',
  `create table market_overrides (
    match_id bigint not null references matches on delete cascade,
    market_id bigint not null,
    is_suspended boolean not null default false,
    verdicts json,
    rulings integer not null default 0,
    revision integer not null default 0,
    applied_revision integer not null default 0,
    primary key (match_id, market_id)
  )`,
  'create index market_overrides_unapplied on market_overrides (match_id) where applied_revision < revision',
  'create table desk_presence (seen_at timestamptz not null)',
  "insert into desk_presence values ('epoch')",
  `create table audit_log (
    id bigint generated always as identity primary key,
    created_at timestamptz not null,
    staff_id bigint references users,
    action text not null,
    user_id bigint references users,
    details json not null
  )`,
  'create index audit_log_by_user on audit_log (user_id, id) where user_id is not null',
  `create function refuse_audit_change() returns trigger language plpgsql as $$
    begin raise exception 'The audit log is append-only.'; end
  $$`,
  `create trigger append_only before update or delete or truncate on audit_log
    for each statement execute function refuse_audit_change()`,
];
