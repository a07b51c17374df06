const TABLES = [
  `create table bonus_codes (
    code text primary key,
    terms json not null,
    uses integer not null default 0 check (uses >= 0),
    max_uses integer,
    starts_at timestamptz,
    ends_at timestamptz,
    assignee_id bigint references users,
    is_listed boolean not null,
    config_position integer,
    created_at timestamptz not null
  )`,
  'create index bonus_codes_listed on bonus_codes (code) where is_listed',
  'create index bonus_codes_personal on bonus_codes (assignee_id) where assignee_id is not null',
  `create table bonuses (
    id bigint generated always as identity primary key,
    user_id bigint not null references users,
    reference text not null,
    code text references bonus_codes,
    holds text not null,
    status smallint not null,
    terms json not null,
    amount numeric(38, 0) check (amount > 0),
    wagered numeric(38, 0) not null default 0 check (wagered >= 0),
    spins_left integer check (spins_left >= 0),
    end_reason text,
    end_balance numeric(38, 0),
    created_at timestamptz not null,
    expires_at timestamptz,
    ended_at timestamptz,
    unique (user_id, reference)
  )`,
  // The player's bonus account is the balance of that one bonus.
  `create unique index bonuses_running on bonuses (user_id) where holds = 'money' and status = 2`,
  'create index bonuses_open on bonuses (user_id) where ended_at is null',
  'create index bonuses_due on bonuses (expires_at) where ended_at is null',
  `create table plays (
    product text not null,
    reference text not null,
    user_id bigint not null references users,
    bonus_id bigint references bonuses,
    cost numeric(38, 0) not null default 0,
    bonus_cost numeric(38, 0) not null default 0 check (bonus_cost between 0 and cost),
    counted_stake numeric(38, 0) not null default 0,
    wagering numeric(38, 0) not null default 0,
    millipoints numeric(38, 0) not null default 0,
    settled_at timestamptz,
    primary key (product, reference)
  )`,
  'create index plays_by_bonus on plays (bonus_id) where bonus_id is not null',
  `create table loyalty_accounts (
    user_id bigint primary key references users,
    millipoints numeric(38, 0) not null default 0,
    spins_used integer not null default 0
  )`,
];

// Each free bet is now a bonus too, with the same reference. The earlier ones never expire.
const EARLIER_FREE_BETS = `
  insert into bonuses (user_id, reference, holds, status, terms, amount, end_reason, created_at, ended_at)
  select user_id, reference, 'free-bet', case when is_spent then 4 else 2 end,
    json_build_object(
      'Kind', 'free-bet', 'Currency', currency, 'Amount', round(amount / 10::numeric ^ places, places)::text,
      'Percent', null, 'Spins', null, 'Game', null, 'MinDeposit', null, 'IsFirstDepositOnly', false,
      'Wagering', null, 'ValidDays', 365
    ),
    amount, case when is_spent then 'used' end, now(), case when is_spent then now() end
  from free_bets join users on users.id = user_id, lateral (
    select case when currency in ('BTC', 'ETH') then 8 when currency in ('LTC', 'BCH') then 6
      when currency = 'mBTC' then 5 when currency = 'NEO' then 4 else 2 end as places
  ) as scale`;

// The statement follows bonus money too: one row for a posting, whose `kind_sum` is of both kinds of money.
const STATEMENT = [
  `alter table statement_entries
    add bonus_amount numeric(38, 0) not null default 0,
    add bonus_balance_after numeric(38, 0) not null default 0`,
  `create or replace function copy_to_statement() returns trigger language plpgsql as $$
    declare
      posted ledger_transactions;
      previous statement_entries;
      latest timestamptz;
      moved record;
    begin
      if (select kind from accounts where id = new.account_id) not in ('cash', 'bonus') then return null; end if;

      select * into posted from ledger_transactions where id = new.transaction_id;
      select * into previous from statement_entries where user_id = posted.user_id and kind = posted.kind
        order by posted_at desc, transaction_id desc limit 1;
      if previous.transaction_id = posted.id then return null; end if;

      select posted_at into latest from statement_entries where user_id = posted.user_id
        order by posted_at desc limit 1;
      select
        coalesce(sum(amount) filter (where kind = 'cash'), 0) as cash,
        coalesce(sum(coalesce(balance_after, balance)) filter (where kind = 'cash'), 0) as cash_after,
        coalesce(sum(amount) filter (where kind = 'bonus'), 0) as bonus,
        coalesce(sum(coalesce(balance_after, balance)) filter (where kind = 'bonus'), 0) as bonus_after
      into moved from accounts
        left join ledger_entries on account_id = accounts.id and transaction_id = posted.id
        where owner_id = posted.user_id;

      insert into statement_entries values (
        posted.user_id, posted.id, greatest(posted.created_at, latest), posted.kind, moved.cash, moved.cash_after,
        coalesce(previous.kind_count, 0) + 1, coalesce(previous.kind_sum, 0) + moved.cash + moved.bonus,
        moved.bonus, moved.bonus_after
      );
      return null;
    end
  $$`,
];

export const BONUSES: readonly string[] = [...TABLES, EARLIER_FREE_BETS, ...STATEMENT];
