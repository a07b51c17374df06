const PAYMENTS = [
  `create table payments (
    id bigint generated always as identity primary key,
    user_id bigint not null references users,
    request_id uuid,
    reference text not null unique,
    kind text not null,
    method text not null,
    status smallint not null,
    currency text not null,
    amount numeric(38, 0) not null check (amount >= 0),
    provider_currency text not null,
    provider_amount numeric(38, 0) not null check (provider_amount > 0),
    details json not null,
    account text,
    bonus_code text,
    redirect_url text,
    confirmations integer,
    reason text,
    timeline json not null,
    created_at timestamptz not null,
    ended_at timestamptz,
    due_at timestamptz,
    unique (user_id, request_id)
  )`,
  'create index payments_by_user on payments (user_id, id)',
  'create index payments_open on payments (user_id) where ended_at is null',
  'create index payments_due on payments (due_at) where due_at is not null',
  `create table payment_profiles (
    user_id bigint primary key references users,
    has_accepted_terms boolean not null default false,
    external_wallet text
  )`,
  `create table crypto_addresses (
    user_id bigint not null references users,
    coin text not null,
    address text not null,
    tag text,
    primary key (user_id, coin),
    unique (address, coin)
  )`,
];

// The sandbox provider's own books. They share the database only so that a restart forgets nothing.
const SANDBOX = [
  `create table sandbox_orders (
    reference text primary key,
    state text not null,
    method text not null,
    amount text not null,
    currency text not null,
    voucher text unique,
    wallet text
  )`,
  `create table sandbox_callbacks (
    id bigint generated always as identity primary key,
    reference text not null,
    body text not null,
    attempts integer not null default 0,
    due_at timestamptz not null
  )`,
  'create table sandbox_wallets (id text primary key, balance numeric(38, 0) not null check (balance >= 0))',
];

// A copy of each cash entry with the count and sum of its kind so far, so that the count or the sum of
// any period is the difference of two rows. The ledger stays the record: this follows it by a trigger.
const STATEMENT = [
  `create table statement_entries (
    user_id bigint not null,
    transaction_id bigint not null,
    posted_at timestamptz not null,
    kind text not null,
    amount numeric(38, 0) not null,
    balance_after numeric(38, 0) not null,
    kind_count bigint not null,
    kind_sum numeric(38, 0) not null,
    primary key (user_id, posted_at, transaction_id)
  )`,
  'create index statement_by_kind on statement_entries (user_id, kind, posted_at, transaction_id)',
  `insert into statement_entries
    select user_id, transaction_id, max(created_at) over (partition by user_id order by transaction_id),
      posted.kind, amount, balance_after, count(*) over same_kind, sum(amount) over same_kind
    from ledger_entries
    join ledger_transactions posted on posted.id = transaction_id
    join accounts on accounts.id = account_id and accounts.kind = 'cash'
    window same_kind as (partition by user_id, posted.kind order by transaction_id)`,
  // A clock can step back, and the statement's order must stay that of its balances.
  `create function copy_to_statement() returns trigger language plpgsql as $$
    declare
      posted ledger_transactions;
      previous statement_entries;
      latest timestamptz;
    begin
      if (select kind from accounts where id = new.account_id) <> 'cash' then return null; end if;

      select * into posted from ledger_transactions where id = new.transaction_id;
      select posted_at into latest from statement_entries where user_id = posted.user_id
        order by posted_at desc limit 1;
      select * into previous from statement_entries where user_id = posted.user_id and kind = posted.kind
        order by posted_at desc, transaction_id desc limit 1;

      insert into statement_entries values (
        posted.user_id, posted.id, greatest(posted.created_at, latest), posted.kind, new.amount,
        new.balance_after, coalesce(previous.kind_count, 0) + 1, coalesce(previous.kind_sum, 0) + new.amount
      );
      return null;
    end
  $$`,
  `create trigger statement after insert on ledger_entries
    for each row when (new.balance_after is not null) execute function copy_to_statement()`,
  'create index bets_by_user on bets (user_id, id) include (placed_at, status, bet_type, settled_at)',
];

export const CASHIER: readonly string[] = [...PAYMENTS, ...SANDBOX, ...STATEMENT];
