const USERS = [
  // An account from before registration has no details: the player fills them in.
  `alter table users
    add column shown_name text,
    add column email text unique,
    add column country text,
    add column first_name text,
    add column last_name text,
    add column gender text,
    add column birth_date text check (birth_date ~ '^\\d{4}-\\d\\d-\\d\\d$'),
    add column personal_id text,
    add column phone text,
    add column address text,
    add column city text,
    add column postal_code text,
    add column allows_email boolean not null default false,
    add column btag text,
    add column registered_at timestamptz,
    add column verification_status smallint not null default 0,
    add column favorite_tournaments json not null default '[]',
    add column gambling_limits json not null default '[]',
    add column timed_out_until timestamptz,
    add column excluded_until timestamptz,
    add column closed_at timestamptz,
    add column reality_check_minutes smallint`,
  "update users set email = user_name where user_name like '%@%'",
  "update users set country = 'IE' where is_demo",
  'create index users_excluded on users (birth_date) where excluded_until is not null',
  'create index sessions_by_user on sessions (user_id)',
  'create index ledger_transactions_for_limits on ledger_transactions (user_id, created_at)',
];

const ACCESS = [
  'create table attempts (key_hash text primary key, count integer not null, ends_at timestamptz not null)',
  `create table password_resets (
    token_hash text primary key,
    user_id bigint not null references users,
    expires_at timestamptz not null
  )`,
  `create table logins (
    id bigint generated always as identity primary key,
    user_id bigint not null references users,
    created_at timestamptz not null,
    address text not null,
    user_agent text not null,
    is_success boolean not null
  )`,
  'create index logins_by_user on logins (user_id, id)',
];

const PAPERS = [
  `create table documents (
    id bigint generated always as identity primary key,
    user_id bigint not null references users,
    kind text not null,
    file_name text not null,
    media_type text not null,
    content bytea not null,
    status smallint not null,
    created_at timestamptz not null
  )`,
  'create index documents_by_user on documents (user_id, id)',
  'create index documents_processing on documents (created_at) where status = 1',
  `create table messages (
    id bigint generated always as identity primary key,
    user_id bigint not null references users,
    subject text not null,
    body text not null,
    is_read boolean not null default false,
    created_at timestamptz not null
  )`,
  'create index messages_by_user on messages (user_id, id)',
];

export const ACCOUNTS: readonly string[] = [...USERS, ...ACCESS, ...PAPERS];
