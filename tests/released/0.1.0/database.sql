create table kysely_migration (name varchar(255) primary key, "timestamp" varchar(255) not null);
--
create table kysely_migration_lock (id varchar(255) primary key, is_locked integer not null default 0);
--
create table leader_state (epoch bigint not null, last_match_id bigint not null, last_item_id bigint not null);
--
insert into leader_state values (0, 0, 0);
--
create table matches (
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
  );
--
create index matches_on_feed on matches (id) where not is_retired;
--
create index matches_over on matches (starts_at) where is_over;
--
create index matches_over_by_tournament on matches (tournament_id, starts_at) where is_over;
--
create table match_markets (
    match_id bigint primary key references matches on delete cascade,
    deflated bytea not null
  );
--
create table results (
    match_id bigint not null references matches on delete cascade,
    version integer not null,
    record json not null,
    is_applied boolean not null default false,
    primary key (match_id, version)
  );
--
create index results_unapplied on results (match_id) where not is_applied;
--
create table users (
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
  );
--
create table sessions (
    token_hash text primary key,
    hub_key_hash text not null unique,
    user_id bigint not null references users,
    expires_at timestamptz not null
  );
--
create table accounts (
    id bigint generated always as identity primary key,
    owner_id bigint references users,
    kind text not null,
    currency text not null,
    balance numeric(38, 0),
    check ((owner_id is null) = (balance is null))
  );
--
create unique index accounts_of_players on accounts (owner_id, kind, currency);
--
create unique index accounts_of_house on accounts (kind, currency) where owner_id is null;
--
create table ledger_transactions (
    id bigint generated always as identity primary key,
    user_id bigint not null references users,
    kind text not null,
    reference text not null,
    created_at timestamptz not null,
    unique (kind, reference)
  );
--
create table ledger_entries (
    transaction_id bigint not null references ledger_transactions,
    account_id bigint not null references accounts,
    amount numeric(38, 0) not null check (amount <> 0),
    balance_after numeric(38, 0),
    primary key (transaction_id, account_id)
  );
--
create index ledger_entries_by_account on ledger_entries (account_id, transaction_id);
--
create function refuse_ledger_change() returns trigger language plpgsql as $$
    begin raise exception 'The ledger is append-only: post a correction instead.'; end
  $$;
--
create trigger append_only before update or delete or truncate on ledger_transactions
      for each statement execute function refuse_ledger_change();
--
create trigger append_only before update or delete or truncate on ledger_entries
      for each statement execute function refuse_ledger_change();
--
create function check_transaction_balances() returns trigger language plpgsql as $$
    begin
      if exists (
        select from ledger_entries join accounts on accounts.id = account_id
        where transaction_id = new.transaction_id group by currency having sum(amount) <> 0
      ) then raise exception 'Ledger transaction % does not balance.', new.transaction_id; end if;
      return null;
    end
  $$;
--
create constraint trigger balances after insert on ledger_entries
    deferrable initially deferred for each row execute function check_transaction_balances();
--
create table requests (
    user_id bigint not null references users,
    request_id uuid not null,
    fingerprint text,
    answer json not null,
    primary key (user_id, request_id)
  );
--
create table free_bets (
    id bigint generated always as identity primary key,
    user_id bigint not null references users,
    reference text not null,
    amount numeric(38, 0) not null check (amount > 0),
    is_spent boolean not null default false,
    unique (user_id, reference)
  );
--
create table bets (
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
  );
--
create index bets_by_request on bets (user_id, request_id);
--
create index bets_open on bets (user_id, id) where settled_at is null;
--
create index bets_settled on bets (user_id, settled_at, id) where settled_at is not null;
--
create index bets_due on bets (due_at) where due_at is not null;
--
create table bet_legs (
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
  );
--
create index bet_legs_by_match on bet_legs (match_id);
--
create table cashouts (
    id bigint generated always as identity primary key,
    bet_id bigint not null references bets,
    request_id uuid not null,
    status smallint not null,
    terms json not null,
    amount numeric(38, 0) check (amount > 0),
    decline_reason text,
    requested_at timestamptz not null
  );
--
create index cashouts_by_bet on cashouts (bet_id);
--
create index cashouts_by_request on cashouts (request_id);
--
alter table users
    add column shown_name text,
    add column email text unique,
    add column country text,
    add column first_name text,
    add column last_name text,
    add column gender text,
    add column birth_date text check (birth_date ~ '^\d{4}-\d\d-\d\d$'),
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
    add column reality_check_minutes smallint;
--
update users set email = user_name where user_name like '%@%';
--
update users set country = 'IE' where is_demo;
--
create index users_excluded on users (birth_date) where excluded_until is not null;
--
create index sessions_by_user on sessions (user_id);
--
create index ledger_transactions_for_limits on ledger_transactions (user_id, created_at);
--
create table attempts (key_hash text primary key, count integer not null, ends_at timestamptz not null);
--
create table password_resets (
    token_hash text primary key,
    user_id bigint not null references users,
    expires_at timestamptz not null
  );
--
create table logins (
    id bigint generated always as identity primary key,
    user_id bigint not null references users,
    created_at timestamptz not null,
    address text not null,
    user_agent text not null,
    is_success boolean not null
  );
--
create index logins_by_user on logins (user_id, id);
--
create table documents (
    id bigint generated always as identity primary key,
    user_id bigint not null references users,
    kind text not null,
    file_name text not null,
    media_type text not null,
    content bytea not null,
    status smallint not null,
    created_at timestamptz not null
  );
--
create index documents_by_user on documents (user_id, id);
--
create index documents_processing on documents (created_at) where status = 1;
--
create table messages (
    id bigint generated always as identity primary key,
    user_id bigint not null references users,
    subject text not null,
    body text not null,
    is_read boolean not null default false,
    created_at timestamptz not null
  );
--
create index messages_by_user on messages (user_id, id);
--
create table payments (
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
  );
--
create index payments_by_user on payments (user_id, id);
--
create index payments_open on payments (user_id) where ended_at is null;
--
create index payments_due on payments (due_at) where due_at is not null;
--
create table payment_profiles (
    user_id bigint primary key references users,
    has_accepted_terms boolean not null default false,
    external_wallet text
  );
--
create table crypto_addresses (
    user_id bigint not null references users,
    coin text not null,
    address text not null,
    tag text,
    primary key (user_id, coin),
    unique (address, coin)
  );
--
create table sandbox_orders (
    reference text primary key,
    state text not null,
    method text not null,
    amount text not null,
    currency text not null,
    voucher text unique,
    wallet text
  );
--
create table sandbox_callbacks (
    id bigint generated always as identity primary key,
    reference text not null,
    body text not null,
    attempts integer not null default 0,
    due_at timestamptz not null
  );
--
create table sandbox_wallets (id text primary key, balance numeric(38, 0) not null check (balance >= 0));
--
create table statement_entries (
    user_id bigint not null,
    transaction_id bigint not null,
    posted_at timestamptz not null,
    kind text not null,
    amount numeric(38, 0) not null,
    balance_after numeric(38, 0) not null,
    kind_count bigint not null,
    kind_sum numeric(38, 0) not null,
    primary key (user_id, posted_at, transaction_id)
  );
--
create index statement_by_kind on statement_entries (user_id, kind, posted_at, transaction_id);
--
insert into statement_entries
    select user_id, transaction_id, max(created_at) over (partition by user_id order by transaction_id),
      posted.kind, amount, balance_after, count(*) over same_kind, sum(amount) over same_kind
    from ledger_entries
    join ledger_transactions posted on posted.id = transaction_id
    join accounts on accounts.id = account_id and accounts.kind = 'cash'
    window same_kind as (partition by user_id, posted.kind order by transaction_id);
--
create function copy_to_statement() returns trigger language plpgsql as $$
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
  $$;
--
create trigger statement after insert on ledger_entries
    for each row when (new.balance_after is not null) execute function copy_to_statement();
--
create index bets_by_user on bets (user_id, id) include (placed_at, status, bet_type, settled_at);
--
create table game_players (user_id bigint primary key references users, player_id uuid not null);
--
create table game_sessions (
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
  );
--
create index game_sessions_by_holder on game_sessions (holder);
--
create table game_rounds (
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
  );
--
create index game_rounds_by_user on game_rounds (user_id, id) include (product, started_at);
--
create index game_rounds_of_demos on game_rounds (demo_session_id) where demo_session_id is not null;
--
create index game_rounds_open on game_rounds (moved_at) where status = 'open' and user_id is not null;
--
create table game_transactions (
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
  );
--
create index game_transactions_by_round on game_transactions (round_id);
--
create index game_transactions_of_demos on game_transactions (demo_session_id)
    where demo_session_id is not null;
--
create table jackpots (
    id text not null,
    currency text not null,
    seed numeric(38, 0) not null,
    must_drop_by numeric(38, 0) not null,
    threshold numeric(38, 0) not null check (threshold > seed),
    salt text not null,
    fed numeric(38, 0) not null check (fed >= 0),
    primary key (id, currency)
  );
--
create table jackpot_wins (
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
  );
--
create index jackpot_wins_unseen on jackpot_wins (user_id) where not is_seen;
--
create index jackpot_wins_by_round on jackpot_wins (round_id);
--
create table studio_seats (
    player text not null,
    game text not null,
    is_demo boolean not null,
    next_seed text not null,
    seeded_at timestamptz not null,
    primary key (player, game)
  );
--
create table studio_rounds (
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
  );
--
create index studio_rounds_by_seat on studio_rounds (player, game, serial);
--
create unique index studio_rounds_open on studio_rounds (player, game) where abandoned_at is not null;
--
create index studio_rounds_demo on studio_rounds (started_at) where is_demo;
--
create table studio_commands (
    player text not null,
    request_id uuid not null,
    fingerprint text not null,
    answer json not null,
    answered_at timestamptz not null,
    primary key (player, request_id)
  );
--
create table studio_dues (
    serial bigint generated always as identity primary key,
    kind text not null,
    transaction_id uuid not null,
    round_id uuid not null,
    amount text,
    attempts integer not null default 0,
    due_at timestamptz not null
  );
--
create index studio_dues_by_round on studio_dues (round_id);
--
create table bonus_codes (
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
  );
--
create index bonus_codes_listed on bonus_codes (code) where is_listed;
--
create index bonus_codes_personal on bonus_codes (assignee_id) where assignee_id is not null;
--
create table bonuses (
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
  );
--
create unique index bonuses_running on bonuses (user_id) where holds = 'money' and status = 2;
--
create index bonuses_open on bonuses (user_id) where ended_at is null;
--
create index bonuses_due on bonuses (expires_at) where ended_at is null;
--
create table plays (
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
  );
--
create index plays_by_bonus on plays (bonus_id) where bonus_id is not null;
--
create table loyalty_accounts (
    user_id bigint primary key references users,
    millipoints numeric(38, 0) not null default 0,
    spins_used integer not null default 0
  );
--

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
  ) as scale;
--
alter table statement_entries
    add bonus_amount numeric(38, 0) not null default 0,
    add bonus_balance_after numeric(38, 0) not null default 0;
--
create or replace function copy_to_statement() returns trigger language plpgsql as $$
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
  $$;
--
alter table users add column locked_by bigint references users, add column locked_as text;
--
alter table payments add column staff_note text;
--
create index bets_referred on bets (id) where status in (0, 3);
--
create table market_overrides (
    match_id bigint not null references matches on delete cascade,
    market_id bigint not null,
    is_suspended boolean not null default false,
    verdicts json,
    rulings integer not null default 0,
    revision integer not null default 0,
    applied_revision integer not null default 0,
    primary key (match_id, market_id)
  );
--
create index market_overrides_unapplied on market_overrides (match_id) where applied_revision < revision;
--
create table desk_presence (seen_at timestamptz not null);
--
insert into desk_presence values ('epoch');
--
create table audit_log (
    id bigint generated always as identity primary key,
    created_at timestamptz not null,
    staff_id bigint references users,
    action text not null,
    user_id bigint references users,
    details json not null
  );
--
create index audit_log_by_user on audit_log (user_id, id) where user_id is not null;
--
create function refuse_audit_change() returns trigger language plpgsql as $$
    begin raise exception 'The audit log is append-only.'; end
  $$;
--
create trigger append_only before update or delete or truncate on audit_log
    for each statement execute function refuse_audit_change();
--
create table agent_members (
    user_id bigint primary key references users,
    parent_id bigint references agent_members,
    tag text unique,
    joined_at timestamptz not null
  );
--
create index agent_members_by_parent on agent_members (parent_id, user_id);
--
create table agent_terms (
    id bigint generated always as identity primary key,
    user_id bigint not null references agent_members,
    starts_at timestamptz not null,
    rates json not null
  );
--
create index agent_terms_by_user on agent_terms (user_id, id);
--
create index plays_by_user on plays (user_id, settled_at);
--
create index users_by_birth_date on users (birth_date);
--
create table studio_table_rounds (
    id bigint generated always as identity primary key,
    game text not null,
    phase text not null check (phase in ('betting', 'playing', 'result', 'over')),
    server_seed text not null,
    client_seed text not null,
    result json,
    started_at timestamptz not null,
    due_at timestamptz not null
  );
--
create unique index studio_table_rounds_current on studio_table_rounds (game) where phase <> 'over';
--
create table studio_table_seats (
    round_id uuid primary key references studio_rounds on delete cascade,
    table_round bigint not null references studio_table_rounds on delete cascade,
    place integer not null,
    display_name text not null,
    unique (table_round, place)
  );
--
alter table leader_state add column cluster_id uuid not null default gen_random_uuid();
--
alter table users add column language text;
--
alter table users add column settings jsonb;
--
set session_replication_role = replica;
--
delete from accounts;
--
insert into accounts overriding system value select * from json_populate_recordset(null::accounts, $rows$[
{"id":1,"owner_id":1,"kind":"cash","currency":"EUR","balance":100000},
{"id":2,"owner_id":null,"kind":"play-money","currency":"EUR","balance":null},
{"id":4,"owner_id":5,"kind":"cash","currency":"EUR","balance":100000},
{"id":5,"owner_id":6,"kind":"cash","currency":"EUR","balance":100000},
{"id":8,"owner_id":null,"kind":"payments","currency":"EUR","balance":null},
{"id":11,"owner_id":4,"kind":"reserved","currency":"EUR","balance":5000},
{"id":21,"owner_id":null,"kind":"sportsbook","currency":"EUR","balance":null},
{"id":6,"owner_id":7,"kind":"cash","currency":"EUR","balance":40000},
{"id":29,"owner_id":7,"kind":"reserved","currency":"EUR","balance":60000},
{"id":7,"owner_id":9,"kind":"cash","currency":"EUR","balance":31000},
{"id":33,"owner_id":null,"kind":"bonuses","currency":"EUR","balance":null},
{"id":35,"owner_id":null,"kind":"games","currency":"EUR","balance":null},
{"id":32,"owner_id":4,"kind":"bonus","currency":"EUR","balance":2000},
{"id":41,"owner_id":null,"kind":"jackpots","currency":"EUR","balance":null},
{"id":3,"owner_id":4,"kind":"cash","currency":"EUR","balance":119155}
]$rows$);
--
delete from agent_members;
--
insert into agent_members overriding system value select * from json_populate_recordset(null::agent_members, $rows$[
{"user_id":6,"parent_id":null,"tag":"a3955e025f","joined_at":"2026-12-25T19:33:43.015+00:00"},
{"user_id":8,"parent_id":6,"tag":null,"joined_at":"2026-12-25T19:33:43.353+00:00"},
{"user_id":9,"parent_id":6,"tag":null,"joined_at":"2026-12-25T19:33:50.921+00:00"}
]$rows$);
--
delete from agent_terms;
--
insert into agent_terms overriding system value select * from json_populate_recordset(null::agent_terms, $rows$[
{"id":1,"user_id":6,"starts_at":"2026-12-25T19:33:43.015+00:00","rates":{"AgentCommission":100,"SubAgentCommission":25,"PositionTaking":3000,"Rebate":50}},
{"id":2,"user_id":8,"starts_at":"2026-12-25T19:33:43.353+00:00","rates":{"AgentCommission":0,"SubAgentCommission":0,"PositionTaking":0,"Rebate":0}},
{"id":3,"user_id":8,"starts_at":"2026-12-25T19:33:48.956+00:00","rates":{"AgentCommission":0,"SubAgentCommission":0,"PositionTaking":0,"Rebate":0}}
]$rows$);
--
delete from attempts;
--
insert into attempts overriding system value select * from json_populate_recordset(null::attempts, $rows$[
{"key_hash":"HCOkjtjeuJ4JLzyunerUGXptAfIqQwqsmjM99SpVLwQ","count":0,"ends_at":"2026-12-25T19:48:38.645+00:00"},
{"key_hash":"AinkiM11QEGjiLtYONgdBFXgBU6AFkqkI8n7Vplg7zw","count":0,"ends_at":"2026-12-25T19:48:38.645+00:00"},
{"key_hash":"su7nkbapzd9kPrIaG1H8Iz9X7Kpqe96hqM4qYXiMfNk","count":0,"ends_at":"2026-12-25T19:48:40.422+00:00"},
{"key_hash":"xnNc5KmjQ4zYUlRPEE5jLhHDweyF2iz0u3EvSNaL6hM","count":0,"ends_at":"2026-12-25T19:48:40.422+00:00"},
{"key_hash":"vz4oJOUiLF_1c19dD5n8unWBfi1Z5GQrCxz8opvcou4","count":0,"ends_at":"2026-12-25T19:48:41.886+00:00"},
{"key_hash":"W2-N4XEnLXBjMLxk8Pkc-rBClaLMjxUc7L7FA2ef5Ig","count":0,"ends_at":"2026-12-25T19:48:41.886+00:00"},
{"key_hash":"tFC4xOb09uZ0vagRXeg4cDe7c4mDAfYUfJOOfxv5ews","count":1,"ends_at":"2026-12-25T20:33:43.353+00:00"},
{"key_hash":"Tfw_MtoVZxJdtxGU9nEiwSvYa6nDnE3DRdTK6d2G6oE","count":1,"ends_at":"2026-12-25T20:33:50.921+00:00"},
{"key_hash":"YmVikvJDyOsvQBPEu5SBATxhxLMqbN9QTC43M-GLras","count":0,"ends_at":"2026-12-25T19:48:58.715+00:00"},
{"key_hash":"-eYIoel_-6c6ZESnqBTRusztlpaEexJp49Bb7tNdZYQ","count":0,"ends_at":"2026-12-25T19:48:58.715+00:00"},
{"key_hash":"U_-kq2KduFgIS0tHYNj5KsxC35iOfG583Qux9bGirpw","count":0,"ends_at":"2026-12-25T19:49:11.982+00:00"},
{"key_hash":"dcHV8vd5i9SIHaFvWi9PArKqVr7n98wNRlNx_ckazyQ","count":0,"ends_at":"2026-12-25T19:49:40.729+00:00"},
{"key_hash":"FZBKqr9flt3RjTrfbwK0mFkEPNALm3Vb0T_aTl18x4k","count":1,"ends_at":"2026-12-25T20:34:43.192+00:00"},
{"key_hash":"DfTVDB1sRnXryS8FaY9Deik1c6eRsNGELizqOn4wQns","count":1,"ends_at":"2026-12-25T20:34:43.192+00:00"},
{"key_hash":"voP68qEUKgi1-16DjzgNmq3OJ6s2TazMS1NSTBV3cjc","count":1,"ends_at":"2026-12-25T19:48:36.614+00:00"},
{"key_hash":"mYih4VejojPJDW3ZYB2f3FccnAyJAU-BiOCeDNoGYfc","count":1,"ends_at":"2026-12-25T19:48:36.614+00:00"},
{"key_hash":"6JFfDT1aN41KE81MysUKqKbJlkbpe0NOhvCw-XAM4dg","count":1,"ends_at":"2026-12-25T19:48:36.614+00:00"}
]$rows$);
--
delete from audit_log;
--
insert into audit_log overriding system value select * from json_populate_recordset(null::audit_log, $rows$[
{"id":1,"created_at":"2026-12-25T19:34:14.502+00:00","staff_id":5,"action":"withdrawal-approved","user_id":4,"details":{"Id":"4","Amount":"50.00 EUR"}},
{"id":2,"created_at":"2026-12-25T19:34:17.217+00:00","staff_id":5,"action":"withdrawal-held","user_id":4,"details":{"Id":"6","Amount":"50.00 EUR","Reason":"A routine check"}},
{"id":3,"created_at":"2026-12-25T19:34:33.256+00:00","staff_id":5,"action":"market-suspended","user_id":null,"details":{"Match":"Home 2 v Away 2 #2","Market":"Spread -0.5 #15"}},
{"id":4,"created_at":"2026-12-25T19:34:40.484+00:00","staff_id":5,"action":"bonus-code-created","user_id":null,"details":{"Code":"6208B3FF-54B7","Kind":"money","Amount":"20.00 EUR"}},
{"id":5,"created_at":"2026-12-25T19:34:41.034+00:00","staff_id":5,"action":"bonus-code-created","user_id":null,"details":{"Code":"85EAB5D4-2FA0","Kind":"free-spins","Amount":"0.20 EUR"}},
{"id":6,"created_at":"2026-12-25T19:34:41.656+00:00","staff_id":5,"action":"bonus-code-created","user_id":null,"details":{"Code":"8A45757F-DCE4","Kind":"deposit-match","Amount":"20.00 EUR"}},
{"id":7,"created_at":"2026-12-25T19:34:43.804+00:00","staff_id":5,"action":"player-messaged","user_id":4,"details":{"Subject":"Welcome","Text":"It's 'quoted',\n\\ and $$."}}
]$rows$);
--
delete from bet_legs;
--
insert into bet_legs overriding system value select * from json_populate_recordset(null::bet_legs, $rows$[
{"bet_id":1,"position":0,"match_id":1,"market_id":1,"odd_id":2,"price":2000,"terms":{"Match":{"ID":1,"SourceID":"scripted","Name":"Harbour Town v Mill Lane","HomeTeamName":"Harbour Town","AwayTeamName":"Mill Lane","DateOfMatch":"2026-12-25T20:34:19.713Z","SportType":{"ID":1,"Alias":"soccer","OriginalName":"Soccer","Rank":1,"SportSystemID":1},"Category":{"ID":197727173069265,"Name":"Testland","Alias":"testland","Rank":1},"Tournament":{"ID":152185305339281,"Name":"Test League","Alias":"test-league","Rank":1},"IsOutright":false,"Type":1},"Market":{"ID":1,"Name":"Winner","MarketSpecifications":{"Type":8,"Period":"match"},"Rank":0,"Winners":1},"Odd":{"ID":2,"Outcome":"home","Title":"home","SpecialBetValue":null},"Score":null},"result":0,"dead_heat":null,"final_score":null},
{"bet_id":3,"position":2,"match_id":2,"market_id":11,"odd_id":12,"price":2000,"terms":{"Match":{"ID":2,"SourceID":"scripted","Name":"Home 2 v Away 2","HomeTeamName":"Home 2","AwayTeamName":"Away 2","DateOfMatch":"2026-12-25T19:34:20.419Z","SportType":{"ID":1,"Alias":"soccer","OriginalName":"Soccer","Rank":1,"SportSystemID":1},"Category":{"ID":197727173069265,"Name":"Testland","Alias":"testland","Rank":1},"Tournament":{"ID":152185305339281,"Name":"Test League","Alias":"test-league","Rank":1},"IsOutright":false,"Type":2},"Market":{"ID":11,"Name":"Winner","MarketSpecifications":{"Type":8,"Period":"match"},"Rank":0,"Winners":1},"Odd":{"ID":12,"Outcome":"home","Title":"home","SpecialBetValue":null},"Score":{"HomeScore":0,"AwayScore":0}},"result":0,"dead_heat":null,"final_score":null},
{"bet_id":7,"position":0,"match_id":2,"market_id":18,"odd_id":19,"price":1900,"terms":{"Match":{"ID":2,"SourceID":"scripted","Name":"Home 2 v Away 2","HomeTeamName":"Home 2","AwayTeamName":"Away 2","DateOfMatch":"2026-12-25T19:34:20.419Z","SportType":{"ID":1,"Alias":"soccer","OriginalName":"Soccer","Rank":1,"SportSystemID":1},"Category":{"ID":197727173069265,"Name":"Testland","Alias":"testland","Rank":1},"Tournament":{"ID":152185305339281,"Name":"Test League","Alias":"test-league","Rank":1},"IsOutright":false,"Type":2},"Market":{"ID":18,"Name":"Total 2.5","MarketSpecifications":{"Type":2,"Period":"match","Line":2.5,"IsMainLine":true},"Rank":2,"Winners":1},"Odd":{"ID":19,"Outcome":"over","Title":"over","SpecialBetValue":2.5},"Score":{"HomeScore":0,"AwayScore":0}},"result":0,"dead_heat":null,"final_score":null},
{"bet_id":8,"position":0,"match_id":1,"market_id":1,"odd_id":4,"price":4000,"terms":{"Match":{"ID":1,"SourceID":"scripted","Name":"Harbour Town v Mill Lane","HomeTeamName":"Harbour Town","AwayTeamName":"Mill Lane","DateOfMatch":"2026-12-25T20:34:19.713Z","SportType":{"ID":1,"Alias":"soccer","OriginalName":"Soccer","Rank":1,"SportSystemID":1},"Category":{"ID":197727173069265,"Name":"Testland","Alias":"testland","Rank":1},"Tournament":{"ID":152185305339281,"Name":"Test League","Alias":"test-league","Rank":1},"IsOutright":false,"Type":1},"Market":{"ID":1,"Name":"Winner","MarketSpecifications":{"Type":8,"Period":"match"},"Rank":0,"Winners":1},"Odd":{"ID":4,"Outcome":"away","Title":"away","SpecialBetValue":null},"Score":null},"result":0,"dead_heat":null,"final_score":null},
{"bet_id":3,"position":0,"match_id":3,"market_id":21,"odd_id":22,"price":2000,"terms":{"Match":{"ID":3,"SourceID":"scripted","Name":"Home 3 v Away 3","HomeTeamName":"Home 3","AwayTeamName":"Away 3","DateOfMatch":"2026-12-25T20:34:20.760Z","SportType":{"ID":1,"Alias":"soccer","OriginalName":"Soccer","Rank":1,"SportSystemID":1},"Category":{"ID":197727173069265,"Name":"Testland","Alias":"testland","Rank":1},"Tournament":{"ID":152185305339281,"Name":"Test League","Alias":"test-league","Rank":1},"IsOutright":false,"Type":1},"Market":{"ID":21,"Name":"Winner","MarketSpecifications":{"Type":8,"Period":"match"},"Rank":0,"Winners":1},"Odd":{"ID":22,"Outcome":"home","Title":"home","SpecialBetValue":null},"Score":null},"result":2,"dead_heat":null,"final_score":{"HomeScore":2,"AwayScore":0}},
{"bet_id":5,"position":0,"match_id":3,"market_id":21,"odd_id":22,"price":2000,"terms":{"Match":{"ID":3,"SourceID":"scripted","Name":"Home 3 v Away 3","HomeTeamName":"Home 3","AwayTeamName":"Away 3","DateOfMatch":"2026-12-25T20:34:20.760Z","SportType":{"ID":1,"Alias":"soccer","OriginalName":"Soccer","Rank":1,"SportSystemID":1},"Category":{"ID":197727173069265,"Name":"Testland","Alias":"testland","Rank":1},"Tournament":{"ID":152185305339281,"Name":"Test League","Alias":"test-league","Rank":1},"IsOutright":false,"Type":1},"Market":{"ID":21,"Name":"Winner","MarketSpecifications":{"Type":8,"Period":"match"},"Rank":0,"Winners":1},"Odd":{"ID":22,"Outcome":"home","Title":"home","SpecialBetValue":null},"Score":null},"result":2,"dead_heat":null,"final_score":{"HomeScore":2,"AwayScore":0}},
{"bet_id":6,"position":0,"match_id":3,"market_id":21,"odd_id":22,"price":2000,"terms":{"Match":{"ID":3,"SourceID":"scripted","Name":"Home 3 v Away 3","HomeTeamName":"Home 3","AwayTeamName":"Away 3","DateOfMatch":"2026-12-25T20:34:20.760Z","SportType":{"ID":1,"Alias":"soccer","OriginalName":"Soccer","Rank":1,"SportSystemID":1},"Category":{"ID":197727173069265,"Name":"Testland","Alias":"testland","Rank":1},"Tournament":{"ID":152185305339281,"Name":"Test League","Alias":"test-league","Rank":1},"IsOutright":false,"Type":1},"Market":{"ID":21,"Name":"Winner","MarketSpecifications":{"Type":8,"Period":"match"},"Rank":0,"Winners":1},"Odd":{"ID":22,"Outcome":"home","Title":"home","SpecialBetValue":null},"Score":null},"result":2,"dead_heat":null,"final_score":{"HomeScore":2,"AwayScore":0}},
{"bet_id":4,"position":0,"match_id":4,"market_id":37,"odd_id":38,"price":1900,"terms":{"Match":{"ID":4,"SourceID":"scripted","Name":"Home 4 v Away 4","HomeTeamName":"Home 4","AwayTeamName":"Away 4","DateOfMatch":"2026-12-25T20:34:21.052Z","SportType":{"ID":3,"Alias":"basketball","OriginalName":"Basketball","Rank":3,"SportSystemID":3},"Category":{"ID":183487390505729,"Name":"Testland","Alias":"testland","Rank":1},"Tournament":{"ID":171336535786309,"Name":"Test League","Alias":"test-league","Rank":1},"IsOutright":false,"Type":1},"Market":{"ID":37,"Name":"Total 210.5","MarketSpecifications":{"Type":2,"Period":"match","Line":210.5,"IsMainLine":true},"Rank":2,"Winners":1},"Odd":{"ID":38,"Outcome":"over","Title":"over","SpecialBetValue":210.5},"Score":null},"result":3,"dead_heat":null,"final_score":{"HomeScore":90,"AwayScore":100}},
{"bet_id":2,"position":0,"match_id":3,"market_id":21,"odd_id":22,"price":2000,"terms":{"Match":{"ID":3,"SourceID":"scripted","Name":"Home 3 v Away 3","HomeTeamName":"Home 3","AwayTeamName":"Away 3","DateOfMatch":"2026-12-25T20:34:20.760Z","SportType":{"ID":1,"Alias":"soccer","OriginalName":"Soccer","Rank":1,"SportSystemID":1},"Category":{"ID":197727173069265,"Name":"Testland","Alias":"testland","Rank":1},"Tournament":{"ID":152185305339281,"Name":"Test League","Alias":"test-league","Rank":1},"IsOutright":false,"Type":1},"Market":{"ID":21,"Name":"Winner","MarketSpecifications":{"Type":8,"Period":"match"},"Rank":0,"Winners":1},"Odd":{"ID":22,"Outcome":"home","Title":"home","SpecialBetValue":null},"Score":null},"result":2,"dead_heat":null,"final_score":{"HomeScore":2,"AwayScore":0}},
{"bet_id":3,"position":1,"match_id":4,"market_id":31,"odd_id":32,"price":1900,"terms":{"Match":{"ID":4,"SourceID":"scripted","Name":"Home 4 v Away 4","HomeTeamName":"Home 4","AwayTeamName":"Away 4","DateOfMatch":"2026-12-25T20:34:21.052Z","SportType":{"ID":3,"Alias":"basketball","OriginalName":"Basketball","Rank":3,"SportSystemID":3},"Category":{"ID":183487390505729,"Name":"Testland","Alias":"testland","Rank":1},"Tournament":{"ID":171336535786309,"Name":"Test League","Alias":"test-league","Rank":1},"IsOutright":false,"Type":1},"Market":{"ID":31,"Name":"Winner","MarketSpecifications":{"Type":7,"Period":"match"},"Rank":0,"Winners":1},"Odd":{"ID":32,"Outcome":"home","Title":"home","SpecialBetValue":null},"Score":null},"result":3,"dead_heat":null,"final_score":{"HomeScore":90,"AwayScore":100}},
{"bet_id":5,"position":1,"match_id":4,"market_id":31,"odd_id":32,"price":1900,"terms":{"Match":{"ID":4,"SourceID":"scripted","Name":"Home 4 v Away 4","HomeTeamName":"Home 4","AwayTeamName":"Away 4","DateOfMatch":"2026-12-25T20:34:21.052Z","SportType":{"ID":3,"Alias":"basketball","OriginalName":"Basketball","Rank":3,"SportSystemID":3},"Category":{"ID":183487390505729,"Name":"Testland","Alias":"testland","Rank":1},"Tournament":{"ID":171336535786309,"Name":"Test League","Alias":"test-league","Rank":1},"IsOutright":false,"Type":1},"Market":{"ID":31,"Name":"Winner","MarketSpecifications":{"Type":7,"Period":"match"},"Rank":0,"Winners":1},"Odd":{"ID":32,"Outcome":"home","Title":"home","SpecialBetValue":null},"Score":null},"result":3,"dead_heat":null,"final_score":{"HomeScore":90,"AwayScore":100}}
]$rows$);
--
delete from bets;
--
insert into bets overriding system value select * from json_populate_recordset(null::bets, $rows$[
{"id":1,"user_id":4,"request_id":"89edf2c9-0e81-4b8c-84ac-c0d534c5d3c7","bet_type":1,"status":1,"currency":"EUR","stake":1000,"running_stake":1000,"reserved":0,"free_bet_id":null,"terms":{"lineStake":"1000","bankers":[],"rules":{"rounding":"down","limits":{"EUR":{"minStake":"0.10","maxStake":"10000","maxPayout":"250000"}},"accumulatorBonus":{"minPrice":"1.20","percentByWins":{"3":"5","4":"7.5","5":"10","6":"12.5","7":"15","8":"17.5","9":"20","10":"22.5","11":"25","12":"27.5","13":"30"}},"insuranceMarginPercent":"5","cashoutMarginPercent":"5","teasers":[{"points":{"american-football":"6","basketball":"4"},"prices":["-110","+180","+300","+450","+700","+900","+1100"]},{"points":{"american-football":"6.5","basketball":"4.5"},"prices":["-120","+160","+250","+400","+600","+800","+1000"]},{"points":{"american-football":"7","basketball":"5"},"prices":["-130","+150","+200","+350","+500","+700","+900"]}]},"policy":1,"watches":[{"oddId":2,"epoch":31001609,"sequence":1}]},"offer":null,"cashed_out":0,"outcome":null,"payout":0,"settlements":0,"decline_reason":null,"placed_at":"2026-12-25T19:34:21.479+00:00","settled_at":null,"due_at":null},
{"id":7,"user_id":4,"request_id":"ac96422c-b7df-40fd-9573-3b4216274c38","bet_type":1,"status":1,"currency":"EUR","stake":1000,"running_stake":500,"reserved":0,"free_bet_id":null,"terms":{"lineStake":"1000","bankers":[],"rules":{"rounding":"down","limits":{"EUR":{"minStake":"0.10","maxStake":"10000","maxPayout":"250000"}},"accumulatorBonus":{"minPrice":"1.20","percentByWins":{"3":"5","4":"7.5","5":"10","6":"12.5","7":"15","8":"17.5","9":"20","10":"22.5","11":"25","12":"27.5","13":"30"}},"insuranceMarginPercent":"5","cashoutMarginPercent":"5","teasers":[{"points":{"american-football":"6","basketball":"4"},"prices":["-110","+180","+300","+450","+700","+900","+1100"]},{"points":{"american-football":"6.5","basketball":"4.5"},"prices":["-120","+160","+250","+400","+600","+800","+1000"]},{"points":{"american-football":"7","basketball":"5"},"prices":["-130","+150","+200","+350","+500","+700","+900"]}]},"policy":1,"watches":[{"oddId":19,"epoch":31001609,"sequence":1}]},"offer":null,"cashed_out":451,"outcome":null,"payout":0,"settlements":0,"decline_reason":null,"placed_at":"2026-12-25T19:34:29.494+00:00","settled_at":null,"due_at":null},
{"id":8,"user_id":7,"request_id":"2e87ccca-b899-40b7-a5c1-f788e1e6a7e0","bet_type":1,"status":0,"currency":"EUR","stake":60000,"running_stake":60000,"reserved":60000,"free_bet_id":null,"terms":{"lineStake":"60000","bankers":[],"rules":{"rounding":"down","limits":{"EUR":{"minStake":"0.10","maxStake":"10000","maxPayout":"250000"}},"accumulatorBonus":{"minPrice":"1.20","percentByWins":{"3":"5","4":"7.5","5":"10","6":"12.5","7":"15","8":"17.5","9":"20","10":"22.5","11":"25","12":"27.5","13":"30"}},"insuranceMarginPercent":"5","cashoutMarginPercent":"5","teasers":[{"points":{"american-football":"6","basketball":"4"},"prices":["-110","+180","+300","+450","+700","+900","+1100"]},{"points":{"american-football":"6.5","basketball":"4.5"},"prices":["-120","+160","+250","+400","+600","+800","+1000"]},{"points":{"american-football":"7","basketball":"5"},"prices":["-130","+150","+200","+350","+500","+700","+900"]}]},"policy":1,"watches":[{"oddId":4,"epoch":31001609,"sequence":1}]},"offer":null,"cashed_out":0,"outcome":null,"payout":0,"settlements":0,"decline_reason":null,"placed_at":"2026-12-25T19:34:32.027+00:00","settled_at":null,"due_at":"2026-12-25T20:34:32.027+00:00"},
{"id":4,"user_id":4,"request_id":"b8aca740-7a2f-41eb-84b9-2e13f0dffb53","bet_type":1,"status":1,"currency":"EUR","stake":1000,"running_stake":1000,"reserved":0,"free_bet_id":null,"terms":{"lineStake":"1000","bankers":[],"rules":{"rounding":"down","limits":{"EUR":{"minStake":"0.10","maxStake":"10000","maxPayout":"250000"}},"accumulatorBonus":{"minPrice":"1.20","percentByWins":{"3":"5","4":"7.5","5":"10","6":"12.5","7":"15","8":"17.5","9":"20","10":"22.5","11":"25","12":"27.5","13":"30"}},"insuranceMarginPercent":"5","cashoutMarginPercent":"5","teasers":[{"points":{"american-football":"6","basketball":"4"},"prices":["-110","+180","+300","+450","+700","+900","+1100"]},{"points":{"american-football":"6.5","basketball":"4.5"},"prices":["-120","+160","+250","+400","+600","+800","+1000"]},{"points":{"american-football":"7","basketball":"5"},"prices":["-130","+150","+200","+350","+500","+700","+900"]}]},"policy":1,"watches":[{"oddId":38,"epoch":31001609,"sequence":1}]},"offer":null,"cashed_out":0,"outcome":"lost","payout":0,"settlements":1,"decline_reason":null,"placed_at":"2026-12-25T19:34:26.292+00:00","settled_at":"2026-12-25T19:34:38.406+00:00","due_at":null},
{"id":2,"user_id":4,"request_id":"0d174878-b9d0-4a3a-8419-9c588480bf08","bet_type":1,"status":1,"currency":"EUR","stake":500,"running_stake":500,"reserved":0,"free_bet_id":2,"terms":{"lineStake":"500","bankers":[],"rules":{"rounding":"down","limits":{"EUR":{"minStake":"0.10","maxStake":"10000","maxPayout":"250000"}},"accumulatorBonus":{"minPrice":"1.20","percentByWins":{"3":"5","4":"7.5","5":"10","6":"12.5","7":"15","8":"17.5","9":"20","10":"22.5","11":"25","12":"27.5","13":"30"}},"insuranceMarginPercent":"5","cashoutMarginPercent":"5","teasers":[{"points":{"american-football":"6","basketball":"4"},"prices":["-110","+180","+300","+450","+700","+900","+1100"]},{"points":{"american-football":"6.5","basketball":"4.5"},"prices":["-120","+160","+250","+400","+600","+800","+1000"]},{"points":{"american-football":"7","basketball":"5"},"prices":["-130","+150","+200","+350","+500","+700","+900"]}]},"policy":1,"watches":[{"oddId":22,"epoch":31001609,"sequence":1}]},"offer":null,"cashed_out":0,"outcome":"won","payout":500,"settlements":1,"decline_reason":null,"placed_at":"2026-12-25T19:34:24.301+00:00","settled_at":"2026-12-25T19:34:34.271+00:00","due_at":null},
{"id":6,"user_id":9,"request_id":"1a44dfd0-be90-40db-a433-91b26d86ec52","bet_type":1,"status":1,"currency":"EUR","stake":1000,"running_stake":1000,"reserved":0,"free_bet_id":null,"terms":{"lineStake":"1000","bankers":[],"rules":{"rounding":"down","limits":{"EUR":{"minStake":"0.10","maxStake":"10000","maxPayout":"250000"}},"accumulatorBonus":{"minPrice":"1.20","percentByWins":{"3":"5","4":"7.5","5":"10","6":"12.5","7":"15","8":"17.5","9":"20","10":"22.5","11":"25","12":"27.5","13":"30"}},"insuranceMarginPercent":"5","cashoutMarginPercent":"5","teasers":[{"points":{"american-football":"6","basketball":"4"},"prices":["-110","+180","+300","+450","+700","+900","+1100"]},{"points":{"american-football":"6.5","basketball":"4.5"},"prices":["-120","+160","+250","+400","+600","+800","+1000"]},{"points":{"american-football":"7","basketball":"5"},"prices":["-130","+150","+200","+350","+500","+700","+900"]}]},"policy":1,"watches":[{"oddId":22,"epoch":31001609,"sequence":1}]},"offer":null,"cashed_out":0,"outcome":"won","payout":2000,"settlements":1,"decline_reason":null,"placed_at":"2026-12-25T19:34:28.198+00:00","settled_at":"2026-12-25T19:34:37.315+00:00","due_at":null},
{"id":3,"user_id":4,"request_id":"e48d394c-451b-4a7f-bd05-10bc46cbcb7d","bet_type":3,"status":1,"currency":"EUR","stake":300,"running_stake":300,"reserved":0,"free_bet_id":null,"terms":{"stakesBySize":{"2":"100"},"bankers":[],"rules":{"rounding":"down","limits":{"EUR":{"minStake":"0.10","maxStake":"10000","maxPayout":"250000"}},"accumulatorBonus":{"minPrice":"1.20","percentByWins":{"3":"5","4":"7.5","5":"10","6":"12.5","7":"15","8":"17.5","9":"20","10":"22.5","11":"25","12":"27.5","13":"30"}},"insuranceMarginPercent":"5","cashoutMarginPercent":"5","teasers":[{"points":{"american-football":"6","basketball":"4"},"prices":["-110","+180","+300","+450","+700","+900","+1100"]},{"points":{"american-football":"6.5","basketball":"4.5"},"prices":["-120","+160","+250","+400","+600","+800","+1000"]},{"points":{"american-football":"7","basketball":"5"},"prices":["-130","+150","+200","+350","+500","+700","+900"]}]},"policy":1,"watches":[{"oddId":22,"epoch":31001609,"sequence":1},{"oddId":32,"epoch":31001609,"sequence":1},{"oddId":12,"epoch":31001609,"sequence":1}]},"offer":null,"cashed_out":0,"outcome":null,"payout":0,"settlements":0,"decline_reason":null,"placed_at":"2026-12-25T19:34:25.228+00:00","settled_at":null,"due_at":null},
{"id":5,"user_id":4,"request_id":"56a425ef-f88c-4381-a5a7-0e4dd9ac2dd7","bet_type":2,"status":1,"currency":"EUR","stake":1000,"running_stake":1000,"reserved":0,"free_bet_id":null,"terms":{"lineStake":"1000","bankers":[],"rules":{"rounding":"down","limits":{"EUR":{"minStake":"0.10","maxStake":"10000","maxPayout":"250000"}},"accumulatorBonus":{"minPrice":"1.20","percentByWins":{"3":"5","4":"7.5","5":"10","6":"12.5","7":"15","8":"17.5","9":"20","10":"22.5","11":"25","12":"27.5","13":"30"}},"insuranceMarginPercent":"5","cashoutMarginPercent":"5","teasers":[{"points":{"american-football":"6","basketball":"4"},"prices":["-110","+180","+300","+450","+700","+900","+1100"]},{"points":{"american-football":"6.5","basketball":"4.5"},"prices":["-120","+160","+250","+400","+600","+800","+1000"]},{"points":{"american-football":"7","basketball":"5"},"prices":["-130","+150","+200","+350","+500","+700","+900"]}]},"policy":1,"watches":[{"oddId":22,"epoch":31001609,"sequence":1},{"oddId":32,"epoch":31001609,"sequence":1}]},"offer":null,"cashed_out":0,"outcome":"lost","payout":0,"settlements":1,"decline_reason":null,"placed_at":"2026-12-25T19:34:27.254+00:00","settled_at":"2026-12-25T19:34:36.67+00:00","due_at":null}
]$rows$);
--
delete from bonus_codes;
--
insert into bonus_codes overriding system value select * from json_populate_recordset(null::bonus_codes, $rows$[
{"code":"WELCOME","terms":{"Kind":"deposit-match","Currency":"EUR","Amount":"1000.00","Percent":100,"Spins":null,"Game":null,"MinDeposit":"10.00","IsFirstDepositOnly":true,"Wagering":{"Multiple":8,"Contribution":{"sport":100,"casino":50,"virtual-sport":50,"lotto":50,"live-casino":10},"MinPrice":"1.50"},"ValidDays":30},"uses":0,"max_uses":null,"starts_at":null,"ends_at":null,"assignee_id":null,"is_listed":true,"config_position":0,"created_at":"2026-12-25T19:33:27.503+00:00"},
{"code":"KICKOFF","terms":{"Kind":"money","Currency":"EUR","Amount":"10.00","Percent":null,"Spins":null,"Game":null,"MinDeposit":null,"IsFirstDepositOnly":false,"Wagering":{"Multiple":3,"Contribution":{"sport":100,"casino":50,"virtual-sport":50,"lotto":50,"live-casino":10},"MinPrice":"1.50"},"ValidDays":14},"uses":0,"max_uses":null,"starts_at":null,"ends_at":null,"assignee_id":null,"is_listed":true,"config_position":1,"created_at":"2026-12-25T19:33:27.503+00:00"},
{"code":"SPINS10","terms":{"Kind":"free-spins","Currency":"EUR","Amount":"0.20","Percent":null,"Spins":10,"Game":"orchard-bells","MinDeposit":null,"IsFirstDepositOnly":false,"Wagering":null,"ValidDays":7},"uses":0,"max_uses":null,"starts_at":null,"ends_at":null,"assignee_id":null,"is_listed":true,"config_position":2,"created_at":"2026-12-25T19:33:27.503+00:00"},
{"code":"FREEBET","terms":{"Kind":"free-bet","Currency":"EUR","Amount":"5.00","Percent":null,"Spins":null,"Game":null,"MinDeposit":null,"IsFirstDepositOnly":false,"Wagering":null,"ValidDays":7},"uses":0,"max_uses":null,"starts_at":null,"ends_at":null,"assignee_id":null,"is_listed":true,"config_position":3,"created_at":"2026-12-25T19:33:27.503+00:00"},
{"code":"RELOAD","terms":{"Kind":"deposit-match","Currency":"EUR","Amount":"200.00","Percent":50,"Spins":null,"Game":null,"MinDeposit":"20.00","IsFirstDepositOnly":false,"Wagering":{"Multiple":5,"Contribution":{"sport":100,"casino":50,"virtual-sport":50,"lotto":50,"live-casino":10},"MinPrice":"1.50"},"ValidDays":30},"uses":0,"max_uses":null,"starts_at":null,"ends_at":null,"assignee_id":null,"is_listed":true,"config_position":4,"created_at":"2026-12-25T19:33:27.503+00:00"},
{"code":"MATCHDAY","terms":{"Kind":"free-bet","Currency":"EUR","Amount":"10.00","Percent":null,"Spins":null,"Game":null,"MinDeposit":"30.00","IsFirstDepositOnly":false,"Wagering":null,"ValidDays":14},"uses":0,"max_uses":null,"starts_at":null,"ends_at":null,"assignee_id":null,"is_listed":true,"config_position":5,"created_at":"2026-12-25T19:33:27.503+00:00"},
{"code":"6208B3FF-54B7","terms":{"Kind":"money","Currency":"EUR","Amount":"20.00","Percent":null,"Spins":null,"Game":null,"MinDeposit":null,"IsFirstDepositOnly":false,"Wagering":{"Multiple":5,"Contribution":{"sport":100,"casino":50,"virtual-sport":50,"lotto":50,"live-casino":10},"MinPrice":"1.50"},"ValidDays":30},"uses":1,"max_uses":null,"starts_at":null,"ends_at":null,"assignee_id":null,"is_listed":false,"config_position":null,"created_at":"2026-12-25T19:34:40.484+00:00"},
{"code":"85EAB5D4-2FA0","terms":{"Kind":"free-spins","Currency":"EUR","Amount":"0.20","Percent":null,"Spins":10,"Game":"orchard-bells","MinDeposit":null,"IsFirstDepositOnly":false,"Wagering":null,"ValidDays":30},"uses":1,"max_uses":null,"starts_at":null,"ends_at":null,"assignee_id":null,"is_listed":false,"config_position":null,"created_at":"2026-12-25T19:34:41.034+00:00"},
{"code":"8A45757F-DCE4","terms":{"Kind":"deposit-match","Currency":"EUR","Amount":"20.00","Percent":100,"Spins":null,"Game":null,"MinDeposit":"10.00","IsFirstDepositOnly":false,"Wagering":{"Multiple":5,"Contribution":{"sport":100,"casino":50,"virtual-sport":50,"lotto":50,"live-casino":10},"MinPrice":"1.50"},"ValidDays":30},"uses":1,"max_uses":null,"starts_at":null,"ends_at":null,"assignee_id":null,"is_listed":false,"config_position":null,"created_at":"2026-12-25T19:34:41.656+00:00"}
]$rows$);
--
delete from bonuses;
--
insert into bonuses overriding system value select * from json_populate_recordset(null::bonuses, $rows$[
{"id":1,"user_id":1,"reference":"demo","code":null,"holds":"free-bet","status":2,"terms":{"Kind":"free-bet","Currency":"EUR","Amount":"5.00","Percent":null,"Spins":null,"Game":null,"MinDeposit":null,"IsFirstDepositOnly":false,"Wagering":null,"ValidDays":365},"amount":500,"wagered":0,"spins_left":null,"end_reason":null,"end_balance":null,"created_at":"2026-12-25T19:33:24.189+00:00","expires_at":"2027-12-25T19:33:24.189+00:00","ended_at":null},
{"id":2,"user_id":4,"reference":"test","code":null,"holds":"free-bet","status":4,"terms":{"Kind":"free-bet","Currency":"EUR","Amount":"5.00","Percent":null,"Spins":null,"Game":null,"MinDeposit":null,"IsFirstDepositOnly":false,"Wagering":null,"ValidDays":365},"amount":500,"wagered":0,"spins_left":null,"end_reason":"used","end_balance":null,"created_at":"2026-12-25T19:33:35.033+00:00","expires_at":"2027-12-25T19:33:35.033+00:00","ended_at":"2026-12-25T19:34:24.301+00:00"},
{"id":5,"user_id":4,"reference":"code:85EAB5D4-2FA0","code":"85EAB5D4-2FA0","holds":"free-spins","status":2,"terms":{"Kind":"free-spins","Currency":"EUR","Amount":"0.20","Percent":null,"Spins":10,"Game":"orchard-bells","MinDeposit":null,"IsFirstDepositOnly":false,"Wagering":null,"ValidDays":30},"amount":20,"wagered":0,"spins_left":10,"end_reason":null,"end_balance":null,"created_at":"2026-12-25T19:34:41.223+00:00","expires_at":"2027-01-24T19:34:41.223+00:00","ended_at":null},
{"id":6,"user_id":4,"reference":"code:8A45757F-DCE4","code":"8A45757F-DCE4","holds":"money","status":1,"terms":{"Kind":"deposit-match","Currency":"EUR","Amount":"20.00","Percent":100,"Spins":null,"Game":null,"MinDeposit":"10.00","IsFirstDepositOnly":false,"Wagering":{"Multiple":5,"Contribution":{"sport":100,"casino":50,"virtual-sport":50,"lotto":50,"live-casino":10},"MinPrice":"1.50"},"ValidDays":30},"amount":null,"wagered":0,"spins_left":null,"end_reason":null,"end_balance":null,"created_at":"2026-12-25T19:34:41.813+00:00","expires_at":"2027-01-24T19:34:41.813+00:00","ended_at":null},
{"id":3,"user_id":4,"reference":"wheel:1","code":null,"holds":"money","status":4,"terms":{"Kind":"money","Currency":"EUR","Amount":"2.00","Percent":null,"Spins":null,"Game":null,"MinDeposit":null,"IsFirstDepositOnly":false,"Wagering":{"Multiple":3,"Contribution":{"sport":100,"casino":50,"virtual-sport":50,"lotto":50,"live-casino":10},"MinPrice":"1.50"},"ValidDays":7},"amount":200,"wagered":1000,"spins_left":null,"end_reason":"released","end_balance":200,"created_at":"2026-12-25T19:34:40.037+00:00","expires_at":"2027-01-01T19:34:40.037+00:00","ended_at":"2026-12-25T19:34:48.216+00:00"},
{"id":4,"user_id":4,"reference":"code:6208B3FF-54B7","code":"6208B3FF-54B7","holds":"money","status":2,"terms":{"Kind":"money","Currency":"EUR","Amount":"20.00","Percent":null,"Spins":null,"Game":null,"MinDeposit":null,"IsFirstDepositOnly":false,"Wagering":{"Multiple":5,"Contribution":{"sport":100,"casino":50,"virtual-sport":50,"lotto":50,"live-casino":10},"MinPrice":"1.50"},"ValidDays":30},"amount":2000,"wagered":10,"spins_left":null,"end_reason":null,"end_balance":null,"created_at":"2026-12-25T19:34:40.729+00:00","expires_at":"2027-01-24T19:34:48.216+00:00","ended_at":null}
]$rows$);
--
delete from cashouts;
--
insert into cashouts overriding system value select * from json_populate_recordset(null::cashouts, $rows$[
{"id":1,"bet_id":7,"request_id":"b3345065-27a5-4fd8-88f3-ae2540171490","status":1,"terms":{"percent":50,"least":"1","watches":[{"oddId":19,"epoch":31001609,"sequence":1}],"seen":{"amount":"0.01","CashoutOddsValues":[]}},"amount":451,"decline_reason":null,"requested_at":"2026-12-25T19:34:30.612+00:00"}
]$rows$);
--
delete from crypto_addresses;
--
insert into crypto_addresses overriding system value select * from json_populate_recordset(null::crypto_addresses, $rows$[
{"user_id":4,"coin":"BTC","address":"tb1qdvuhd9gx3p5y5hwflql9qcjzpx9fl634g54298","tag":null}
]$rows$);
--
delete from desk_presence;
--
insert into desk_presence overriding system value select * from json_populate_recordset(null::desk_presence, $rows$[
{"seen_at":"2026-12-25T19:34:31.543+00:00"}
]$rows$);
--
delete from documents;
--
insert into documents overriding system value select * from json_populate_recordset(null::documents, $rows$[
{"id":1,"user_id":4,"kind":"identity","file_name":"여권.pdf","media_type":"application/pdf","content":"\\x255044462d312e3720612070617373706f7274","status":1,"created_at":"2026-12-25T19:34:42.361+00:00"}
]$rows$);
--
delete from free_bets;
--
insert into free_bets overriding system value select * from json_populate_recordset(null::free_bets, $rows$[
{"id":1,"user_id":1,"reference":"demo","amount":500,"is_spent":false},
{"id":2,"user_id":4,"reference":"test","amount":500,"is_spent":true}
]$rows$);
--
delete from game_players;
--
insert into game_players overriding system value select * from json_populate_recordset(null::game_players, $rows$[
{"user_id":4,"player_id":"b609d1bf-6c77-40c8-b456-82385959cb6f"}
]$rows$);
--
delete from game_rounds;
--
insert into game_rounds overriding system value select * from json_populate_recordset(null::game_rounds, $rows$[
{"id":1,"caller":"house","external_id":"05d8684b-bf2d-4246-af78-215980accaec","user_id":4,"demo_session_id":null,"game":{"provider":"amusnet","identifier":"roulette","title":"European Roulette","product":"casino","categories":["roulette","card"],"isLive":false},"product":"casino","stake":2000,"win":2000,"jackpot":106,"status":"closed","started_at":"2026-12-25T19:34:46.831+00:00","moved_at":"2026-12-25T19:34:48.216+00:00"},
{"id":2,"caller":"house","external_id":"8cb14096-0e5c-49c5-b406-c27f20f4b985","user_id":4,"demo_session_id":null,"game":{"provider":"patePlay","identifier":"video-poker","title":"Jacks or Better","product":"casino","categories":["video_poker","poker"],"isLive":false},"product":"casino","stake":100,"win":0,"jackpot":0,"status":"open","started_at":"2026-12-25T19:34:51.533+00:00","moved_at":"2026-12-25T19:34:51.533+00:00"},
{"id":3,"caller":"house","external_id":"7bb21460-3d01-438b-adfe-a4c9805f0356","user_id":4,"demo_session_id":null,"game":{"provider":"pragmatic","identifier":"roulette-live","title":"Auto Roulette","product":"live-casino","categories":["roulette"],"isLive":true},"product":"live-casino","stake":100,"win":200,"jackpot":198,"status":"closed","started_at":"2026-12-25T19:34:56.266+00:00","moved_at":"2026-12-25T19:35:06.714+00:00"}
]$rows$);
--
delete from game_sessions;
--
insert into game_sessions overriding system value select * from json_populate_recordset(null::game_sessions, $rows$[
{"id":"05846fb6-87e0-4264-9a71-7cf255089d3c","token_hash":"ZQJ7RQZzIdtrvsak3rwRIVM0MJ5H5koL2jH8fEDj570","caller":"house","user_id":4,"sign_in_hash":"cc2mZ5FmutpSaIWjvTxYAE9scuTYdjFVRDoqfTfrK-8","holder":"real:4","player_id":"b609d1bf-6c77-40c8-b456-82385959cb6f","display_name":"84***","currency":"EUR","demo_balance":null,"game":{"provider":"pragmatic","identifier":"roulette-live","title":"Auto Roulette","product":"live-casino","categories":["roulette"],"isLive":true},"is_ended":false,"started_at":"2026-12-25T19:34:44.848+00:00","used_at":"2026-12-25T19:35:08.007+00:00"},
{"id":"e743b81e-146d-49c1-8ccc-6908dd616d6c","token_hash":"ySZLK0MtLfu15iRP5fjiaqTB6Qr3_vx_vOUM4u2GnXk","caller":"house","user_id":4,"sign_in_hash":"cc2mZ5FmutpSaIWjvTxYAE9scuTYdjFVRDoqfTfrK-8","holder":"real:4","player_id":"b609d1bf-6c77-40c8-b456-82385959cb6f","display_name":"84***","currency":"EUR","demo_balance":null,"game":{"provider":"amusnet","identifier":"roulette","title":"European Roulette","product":"casino","categories":["roulette","card"],"isLive":false},"is_ended":false,"started_at":"2026-12-25T19:34:44.255+00:00","used_at":"2026-12-25T19:34:50.096+00:00"},
{"id":"fe6ccf76-6352-4580-b7b4-ddc3ddf71b47","token_hash":"g9VzMJGuaU9n9kJ9YQMDiYquH3m6vR3Ifk9Q0zbbXR0","caller":"house","user_id":4,"sign_in_hash":"cc2mZ5FmutpSaIWjvTxYAE9scuTYdjFVRDoqfTfrK-8","holder":"real:4","player_id":"b609d1bf-6c77-40c8-b456-82385959cb6f","display_name":"84***","currency":"EUR","demo_balance":null,"game":{"provider":"patePlay","identifier":"video-poker","title":"Jacks or Better","product":"casino","categories":["video_poker","poker"],"isLive":false},"is_ended":false,"started_at":"2026-12-25T19:34:44.601+00:00","used_at":"2026-12-25T19:34:52.522+00:00"}
]$rows$);
--
delete from game_transactions;
--
insert into game_transactions overriding system value select * from json_populate_recordset(null::game_transactions, $rows$[
{"id":1,"caller":"house","external_id":"f62ae087-5198-4ad4-99ab-656b07b13d0e","external_round_id":"05d8684b-bf2d-4246-af78-215980accaec","action":"debit","fingerprint":"[\"20\",null]","player_id":"b609d1bf-6c77-40c8-b456-82385959cb6f","demo_session_id":null,"round_id":1,"amount":2000,"free_spin_id":null,"answer":{"ok":true,"value":{"Amount":"20.00","Balance":"1168.51"}},"rollback_answer":null},
{"id":2,"caller":"house","external_id":"361d9650-ee1c-4fb4-970b-65a98ddafe2f","external_round_id":"05d8684b-bf2d-4246-af78-215980accaec","action":"credit","fingerprint":"[\"20\",true]","player_id":null,"demo_session_id":null,"round_id":1,"amount":2000,"free_spin_id":null,"answer":{"ok":true,"value":{"Amount":"20.00","Balance":"1209.57"}},"rollback_answer":null},
{"id":3,"caller":"house","external_id":"9141ea6e-312e-4f9c-af39-e46582eba1e4","external_round_id":"8cb14096-0e5c-49c5-b406-c27f20f4b985","action":"debit","fingerprint":"[\"1\",null]","player_id":"b609d1bf-6c77-40c8-b456-82385959cb6f","demo_session_id":null,"round_id":2,"amount":100,"free_spin_id":null,"answer":{"ok":true,"value":{"Amount":"1.00","Balance":"1208.57"}},"rollback_answer":null},
{"id":4,"caller":"house","external_id":"254b1699-9fbe-4288-91ce-55ed2ec3a301","external_round_id":"7bb21460-3d01-438b-adfe-a4c9805f0356","action":"debit","fingerprint":"[\"1\",null]","player_id":"b609d1bf-6c77-40c8-b456-82385959cb6f","demo_session_id":null,"round_id":3,"amount":100,"free_spin_id":null,"answer":{"ok":true,"value":{"Amount":"1.00","Balance":"1207.57"}},"rollback_answer":null},
{"id":5,"caller":"house","external_id":"8a9f3561-103d-4d86-be94-831946e965a3","external_round_id":"7bb21460-3d01-438b-adfe-a4c9805f0356","action":"credit","fingerprint":"[\"2\",true]","player_id":null,"demo_session_id":null,"round_id":3,"amount":200,"free_spin_id":null,"answer":{"ok":true,"value":{"Amount":"2.00","Balance":"1211.55"}},"rollback_answer":null}
]$rows$);
--
delete from jackpot_wins;
--
insert into jackpot_wins overriding system value select * from json_populate_recordset(null::jackpot_wins, $rows$[
{"id":1,"jackpot_id":"tiny","name":"Tiny","user_id":4,"round_id":1,"currency":"EUR","amount":106,"salt":"0a3821d96232d76d9528fefa5bbec7f3","is_seen":true,"won_at":"2026-12-25T19:34:48.216+00:00"},
{"id":2,"jackpot_id":"tiny","name":"Tiny","user_id":4,"round_id":3,"currency":"EUR","amount":198,"salt":"2c7f02f8a1b36d8241bd6b24bfee5d8a","is_seen":true,"won_at":"2026-12-25T19:35:06.714+00:00"}
]$rows$);
--
delete from jackpots;
--
insert into jackpots overriding system value select * from json_populate_recordset(null::jackpots, $rows$[
{"id":"tiny","currency":"USD","seed":100,"must_drop_by":200,"threshold":111,"salt":"ce9fbbb902e5e10864a81edb9fb0cc9e","fed":0},
{"id":"tiny","currency":"BRL","seed":500,"must_drop_by":1000,"threshold":776,"salt":"d7d3451af40293ce3333bb75a57495c7","fed":0},
{"id":"tiny","currency":"MXN","seed":2000,"must_drop_by":4000,"threshold":2166,"salt":"046e2da76f7a76de189e3481459051d0","fed":0},
{"id":"tiny","currency":"ARS","seed":100000,"must_drop_by":200000,"threshold":138214,"salt":"65f640c0fb99a3b2abe5362974dbc8b1","fed":0},
{"id":"tiny","currency":"INR","seed":10000,"must_drop_by":20000,"threshold":11870,"salt":"da4f60d20e429c9f11fa69a4810794f6","fed":0},
{"id":"tiny","currency":"RUB","seed":10000,"must_drop_by":20000,"threshold":17493,"salt":"37f9a9502e06d79ec42266f96965ff25","fed":0},
{"id":"tiny","currency":"USDTE","seed":100,"must_drop_by":200,"threshold":191,"salt":"5e443fa0791db458fd5f19ae596b6648","fed":0},
{"id":"tiny","currency":"USDTT","seed":100,"must_drop_by":200,"threshold":197,"salt":"38f536a07ad4d0a63d0669faaee37318","fed":0},
{"id":"tiny","currency":"mBTC","seed":1000,"must_drop_by":2000,"threshold":1987,"salt":"726f6283e563431b176b4800fe9b73da","fed":0},
{"id":"tiny","currency":"BTC","seed":1000,"must_drop_by":2000,"threshold":1509,"salt":"fc1f49305c6999e7569dfa267776eea8","fed":0},
{"id":"tiny","currency":"ETH","seed":50000,"must_drop_by":100000,"threshold":98359,"salt":"44837382203a0163007fc3d53bd1bfd6","fed":0},
{"id":"tiny","currency":"LTC","seed":10000,"must_drop_by":20000,"threshold":16056,"salt":"3c54067958cb064428dba989684fe037","fed":0},
{"id":"tiny","currency":"BCH","seed":2000,"must_drop_by":4000,"threshold":2354,"salt":"c499134daca61733e7392a1dbd2a48bd","fed":0},
{"id":"tiny","currency":"DOGE","seed":500,"must_drop_by":1000,"threshold":950,"salt":"03d512887d4f60fdb96d5c8f4c14a70a","fed":0},
{"id":"tiny","currency":"NEO","seed":1000,"must_drop_by":2000,"threshold":1751,"salt":"20a7905f59679cf61f181cb12737fc31","fed":0},
{"id":"tiny","currency":"EUR","seed":100,"must_drop_by":200,"threshold":122,"salt":"502ef0b88b2b0ed3b15545f4a3daa101","fed":60000}
]$rows$);
--
delete from kysely_migration;
--
insert into kysely_migration overriding system value select * from json_populate_recordset(null::kysely_migration, $rows$[
{"name":"001-foundation","timestamp":"2026-12-25T19:33:05.910Z"},
{"name":"002-accounts","timestamp":"2026-12-25T19:33:08.137Z"},
{"name":"003-cashier","timestamp":"2026-12-25T19:33:10.831Z"},
{"name":"004-casino","timestamp":"2026-12-25T19:33:13.371Z"},
{"name":"005-studio","timestamp":"2026-12-25T19:33:14.213Z"},
{"name":"006-bonuses","timestamp":"2026-12-25T19:33:15.822Z"},
{"name":"007-desk","timestamp":"2026-12-25T19:33:17.337Z"},
{"name":"008-agents","timestamp":"2026-12-25T19:33:18.431Z"},
{"name":"009-tables","timestamp":"2026-12-25T19:33:18.991Z"},
{"name":"010-cluster","timestamp":"2026-12-25T19:33:19.163Z"},
{"name":"012-language","timestamp":"2026-12-25T19:33:19.230Z"},
{"name":"013-settings","timestamp":"2026-12-25T19:33:19.271Z"}
]$rows$);
--
delete from kysely_migration_lock;
--
insert into kysely_migration_lock overriding system value select * from json_populate_recordset(null::kysely_migration_lock, $rows$[
{"id":"migration_lock","is_locked":0}
]$rows$);
--
delete from leader_state;
--
insert into leader_state overriding system value select * from json_populate_recordset(null::leader_state, $rows$[
{"epoch":31001609,"last_match_id":4,"last_item_id":39,"cluster_id":"0bb65964-d58b-40a7-933a-11600b9037a5"}
]$rows$);
--
delete from ledger_entries;
--
insert into ledger_entries overriding system value select * from json_populate_recordset(null::ledger_entries, $rows$[
{"transaction_id":1,"account_id":1,"amount":100000,"balance_after":100000},
{"transaction_id":1,"account_id":2,"amount":-100000,"balance_after":null},
{"transaction_id":2,"account_id":3,"amount":100000,"balance_after":100000},
{"transaction_id":2,"account_id":2,"amount":-100000,"balance_after":null},
{"transaction_id":3,"account_id":4,"amount":100000,"balance_after":100000},
{"transaction_id":3,"account_id":2,"amount":-100000,"balance_after":null},
{"transaction_id":4,"account_id":5,"amount":100000,"balance_after":100000},
{"transaction_id":4,"account_id":2,"amount":-100000,"balance_after":null},
{"transaction_id":5,"account_id":6,"amount":100000,"balance_after":100000},
{"transaction_id":5,"account_id":2,"amount":-100000,"balance_after":null},
{"transaction_id":6,"account_id":7,"amount":30000,"balance_after":30000},
{"transaction_id":6,"account_id":8,"amount":-30000,"balance_after":null},
{"transaction_id":7,"account_id":3,"amount":30000,"balance_after":130000},
{"transaction_id":7,"account_id":8,"amount":-30000,"balance_after":null},
{"transaction_id":8,"account_id":3,"amount":-5000,"balance_after":125000},
{"transaction_id":8,"account_id":11,"amount":5000,"balance_after":5000},
{"transaction_id":9,"account_id":3,"amount":-5000,"balance_after":120000},
{"transaction_id":9,"account_id":11,"amount":5000,"balance_after":10000},
{"transaction_id":10,"account_id":3,"amount":5000,"balance_after":125000},
{"transaction_id":10,"account_id":11,"amount":-5000,"balance_after":5000},
{"transaction_id":11,"account_id":11,"amount":-5000,"balance_after":0},
{"transaction_id":11,"account_id":8,"amount":5000,"balance_after":null},
{"transaction_id":12,"account_id":3,"amount":-5000,"balance_after":120000},
{"transaction_id":12,"account_id":11,"amount":5000,"balance_after":5000},
{"transaction_id":13,"account_id":3,"amount":2000,"balance_after":122000},
{"transaction_id":13,"account_id":8,"amount":-2000,"balance_after":null},
{"transaction_id":14,"account_id":3,"amount":-1000,"balance_after":121000},
{"transaction_id":14,"account_id":21,"amount":1000,"balance_after":null},
{"transaction_id":15,"account_id":3,"amount":-300,"balance_after":120700},
{"transaction_id":15,"account_id":21,"amount":300,"balance_after":null},
{"transaction_id":16,"account_id":3,"amount":-1000,"balance_after":119700},
{"transaction_id":16,"account_id":21,"amount":1000,"balance_after":null},
{"transaction_id":17,"account_id":3,"amount":-1000,"balance_after":118700},
{"transaction_id":17,"account_id":21,"amount":1000,"balance_after":null},
{"transaction_id":18,"account_id":7,"amount":-1000,"balance_after":29000},
{"transaction_id":18,"account_id":21,"amount":1000,"balance_after":null},
{"transaction_id":19,"account_id":3,"amount":-1000,"balance_after":117700},
{"transaction_id":19,"account_id":21,"amount":1000,"balance_after":null},
{"transaction_id":20,"account_id":3,"amount":451,"balance_after":118151},
{"transaction_id":20,"account_id":21,"amount":-451,"balance_after":null},
{"transaction_id":21,"account_id":6,"amount":-60000,"balance_after":40000},
{"transaction_id":21,"account_id":29,"amount":60000,"balance_after":60000},
{"transaction_id":22,"account_id":3,"amount":500,"balance_after":118651},
{"transaction_id":22,"account_id":21,"amount":-500,"balance_after":null},
{"transaction_id":23,"account_id":7,"amount":2000,"balance_after":31000},
{"transaction_id":23,"account_id":21,"amount":-2000,"balance_after":null},
{"transaction_id":24,"account_id":32,"amount":200,"balance_after":200},
{"transaction_id":24,"account_id":33,"amount":-200,"balance_after":null},
{"transaction_id":25,"account_id":3,"amount":-2000,"balance_after":116651},
{"transaction_id":25,"account_id":35,"amount":2000,"balance_after":null},
{"transaction_id":26,"account_id":3,"amount":2000,"balance_after":118651},
{"transaction_id":26,"account_id":35,"amount":-2000,"balance_after":null},
{"transaction_id":27,"account_id":3,"amount":200,"balance_after":118851},
{"transaction_id":27,"account_id":32,"amount":-200,"balance_after":0},
{"transaction_id":28,"account_id":32,"amount":2000,"balance_after":2000},
{"transaction_id":28,"account_id":33,"amount":-2000,"balance_after":null},
{"transaction_id":29,"account_id":3,"amount":106,"balance_after":118957},
{"transaction_id":29,"account_id":41,"amount":-6,"balance_after":null},
{"transaction_id":29,"account_id":35,"amount":-100,"balance_after":null},
{"transaction_id":30,"account_id":41,"amount":100,"balance_after":null},
{"transaction_id":30,"account_id":35,"amount":-100,"balance_after":null},
{"transaction_id":31,"account_id":3,"amount":-100,"balance_after":118857},
{"transaction_id":31,"account_id":35,"amount":100,"balance_after":null},
{"transaction_id":32,"account_id":3,"amount":-100,"balance_after":118757},
{"transaction_id":32,"account_id":35,"amount":100,"balance_after":null},
{"transaction_id":33,"account_id":3,"amount":200,"balance_after":118957},
{"transaction_id":33,"account_id":35,"amount":-200,"balance_after":null},
{"transaction_id":34,"account_id":3,"amount":198,"balance_after":119155},
{"transaction_id":34,"account_id":41,"amount":-98,"balance_after":null},
{"transaction_id":34,"account_id":35,"amount":-100,"balance_after":null},
{"transaction_id":35,"account_id":41,"amount":10,"balance_after":null},
{"transaction_id":35,"account_id":35,"amount":-10,"balance_after":null}
]$rows$);
--
delete from ledger_transactions;
--
insert into ledger_transactions overriding system value select * from json_populate_recordset(null::ledger_transactions, $rows$[
{"id":1,"user_id":1,"kind":"play-money","reference":"user:1","created_at":"2026-12-25T19:33:24.189+00:00"},
{"id":2,"user_id":4,"kind":"play-money","reference":"user:4","created_at":"2026-12-25T19:33:35.033+00:00"},
{"id":3,"user_id":5,"kind":"play-money","reference":"user:5","created_at":"2026-12-25T19:33:38.343+00:00"},
{"id":4,"user_id":6,"kind":"play-money","reference":"user:6","created_at":"2026-12-25T19:33:40.008+00:00"},
{"id":5,"user_id":7,"kind":"play-money","reference":"user:7","created_at":"2026-12-25T19:33:41.58+00:00"},
{"id":6,"user_id":9,"kind":"deposit","reference":"payment:1","created_at":"2026-12-25T19:34:07.667+00:00"},
{"id":7,"user_id":4,"kind":"deposit","reference":"payment:2","created_at":"2026-12-25T19:34:09.696+00:00"},
{"id":8,"user_id":4,"kind":"withdrawal-reserve","reference":"payment:4","created_at":"2026-12-25T19:34:12.171+00:00"},
{"id":9,"user_id":4,"kind":"withdrawal-reserve","reference":"payment:5","created_at":"2026-12-25T19:34:13.822+00:00"},
{"id":10,"user_id":4,"kind":"withdrawal-decision","reference":"payment:5","created_at":"2026-12-25T19:34:14.899+00:00"},
{"id":11,"user_id":4,"kind":"withdrawal-decision","reference":"payment:4","created_at":"2026-12-25T19:34:16.049+00:00"},
{"id":12,"user_id":4,"kind":"withdrawal-reserve","reference":"payment:6","created_at":"2026-12-25T19:34:16.695+00:00"},
{"id":13,"user_id":4,"kind":"transfer","reference":"payment:7","created_at":"2026-12-25T19:34:19.102+00:00"},
{"id":14,"user_id":4,"kind":"bet-stake","reference":"bet:1","created_at":"2026-12-25T19:34:21.479+00:00"},
{"id":15,"user_id":4,"kind":"bet-stake","reference":"bet:3","created_at":"2026-12-25T19:34:25.228+00:00"},
{"id":16,"user_id":4,"kind":"bet-stake","reference":"bet:4","created_at":"2026-12-25T19:34:26.292+00:00"},
{"id":17,"user_id":4,"kind":"bet-stake","reference":"bet:5","created_at":"2026-12-25T19:34:27.254+00:00"},
{"id":18,"user_id":9,"kind":"bet-stake","reference":"bet:6","created_at":"2026-12-25T19:34:28.198+00:00"},
{"id":19,"user_id":4,"kind":"bet-stake","reference":"bet:7","created_at":"2026-12-25T19:34:29.494+00:00"},
{"id":20,"user_id":4,"kind":"cashout","reference":"cashout:1","created_at":"2026-12-25T19:34:30.612+00:00"},
{"id":21,"user_id":7,"kind":"bet-stake","reference":"bet:8","created_at":"2026-12-25T19:34:32.027+00:00"},
{"id":22,"user_id":4,"kind":"bet-payout","reference":"bet:2:1","created_at":"2026-12-25T19:34:34.271+00:00"},
{"id":23,"user_id":9,"kind":"bet-payout","reference":"bet:6:1","created_at":"2026-12-25T19:34:37.315+00:00"},
{"id":24,"user_id":4,"kind":"bonus-grant","reference":"bonus:3","created_at":"2026-12-25T19:34:40.037+00:00"},
{"id":25,"user_id":4,"kind":"casino-stake","reference":"game:1","created_at":"2026-12-25T19:34:46.831+00:00"},
{"id":26,"user_id":4,"kind":"casino-payout","reference":"game:2","created_at":"2026-12-25T19:34:48.216+00:00"},
{"id":27,"user_id":4,"kind":"bonus-release","reference":"bonus:3","created_at":"2026-12-25T19:34:48.216+00:00"},
{"id":28,"user_id":4,"kind":"bonus-grant","reference":"bonus:4","created_at":"2026-12-25T19:34:48.216+00:00"},
{"id":29,"user_id":4,"kind":"casino-jackpot","reference":"jackpot:1","created_at":"2026-12-25T19:34:48.216+00:00"},
{"id":30,"user_id":4,"kind":"jackpot-share","reference":"round:1","created_at":"2026-12-25T19:34:48.216+00:00"},
{"id":31,"user_id":4,"kind":"casino-stake","reference":"game:3","created_at":"2026-12-25T19:34:51.533+00:00"},
{"id":32,"user_id":4,"kind":"live-casino-stake","reference":"game:4","created_at":"2026-12-25T19:34:56.266+00:00"},
{"id":33,"user_id":4,"kind":"live-casino-payout","reference":"game:5","created_at":"2026-12-25T19:35:06.714+00:00"},
{"id":34,"user_id":4,"kind":"live-casino-jackpot","reference":"jackpot:2","created_at":"2026-12-25T19:35:06.714+00:00"},
{"id":35,"user_id":4,"kind":"jackpot-share","reference":"round:3","created_at":"2026-12-25T19:35:06.714+00:00"}
]$rows$);
--
delete from logins;
--
insert into logins overriding system value select * from json_populate_recordset(null::logins, $rows$[
{"id":1,"user_id":4,"created_at":"2026-12-25T19:33:37.326+00:00","address":"127.0.0.1","user_agent":"node","is_success":true},
{"id":2,"user_id":5,"created_at":"2026-12-25T19:33:39.269+00:00","address":"127.0.0.1","user_agent":"node","is_success":true},
{"id":3,"user_id":6,"created_at":"2026-12-25T19:33:41.249+00:00","address":"127.0.0.1","user_agent":"node","is_success":true},
{"id":4,"user_id":7,"created_at":"2026-12-25T19:33:42.633+00:00","address":"127.0.0.1","user_agent":"node","is_success":true},
{"id":5,"user_id":9,"created_at":"2026-12-25T19:33:58.307+00:00","address":"127.0.0.1","user_agent":"node","is_success":true},
{"id":6,"user_id":9,"created_at":"2026-12-25T19:34:05.315+00:00","address":"127.0.0.1","user_agent":"node","is_success":true},
{"id":7,"user_id":4,"created_at":"2026-12-25T19:34:43.606+00:00","address":"127.0.0.1","user_agent":"node","is_success":false}
]$rows$);
--
delete from loyalty_accounts;
--
insert into loyalty_accounts overriding system value select * from json_populate_recordset(null::loyalty_accounts, $rows$[
{"user_id":9,"millipoints":10000,"spins_used":0},
{"user_id":4,"millipoints":41000,"spins_used":1}
]$rows$);
--
delete from market_overrides;
--
insert into market_overrides overriding system value select * from json_populate_recordset(null::market_overrides, $rows$[
{"match_id":2,"market_id":15,"is_suspended":true,"verdicts":null,"rulings":0,"revision":1,"applied_revision":1}
]$rows$);
--
delete from match_markets;
--
insert into match_markets overriding system value select * from json_populate_recordset(null::match_markets, $rows$[
{"match_id":1,"deflated":"\\x9d924d4bc3401086ff4a99f32a49b45af7285e0a6a8b0d7a28390cd9912edd6ec266d3504afebbe4d395a68df4b4bc87e79d9d87591f61fe02dc67f08e3b020e5f526b32c0e00dcd96ec2aa5587ecb18ad4c7406fc08e12125e033064b323211c0618736de40c95a36abeb3e506f817b0ce6d9d2d05e5201dc9a9c182c84c880af9bc10183456ee3a49ebda91e06a1b4ca89f517503d93fd449513709d2b55b286bf737961b070f8365ee4ef5d1e0b3c387c1b87f9a86b98f6ea56a92114931bef763aeacf3ff1c7e0556a025ee1832efd31970f57b86ca635fce3152e2abc5731eb558489453509fe2122382b2238e32118f3f0e4ee91eceb6beef668e3c91ec1af06df73f95c8b3f055d1e6c88cae807"},
{"match_id":2,"deflated":"\\x9d925d6bc2301486ff8abcd7d968b3b9b95c8edd08db9429db85f422b467188ca9a4a922d2ff3edac59ae1478757e1bd789f93f370663b0c5f20e298e15d2e09025fca18b260789376416eb2a2547dab543a959b026287e976451003863159956710584a97ce5131df2d2062860f69161011c3b0185b5a2bda40385b12c328cb0a88999fcc1946a54bf366f8bc7e18a6cae920367f90fa99dca7d425419852eb8a79c05d08c8acdc04001f2f03ee4380dcc86d00f0f134206911fd56df64654966bd9be8b6dfe9303e72c8f0aa0c41d4f5933ee34e9f0f57f8fc1de7018f57e8a8fb071b83d6c6347752f7f83f5cf0b32ef81915bc53c553b849be6eae7abf898f479bf083091e85fdd2647f00fb7c929054c90f"},
{"match_id":3,"deflated":"\\x9d92414f02311085ff0a79e76ad8228a3d1a2f242a44881e0887c9ee181a4a9774bb1042f6bf9bc50235806b3835eff0bee97c99c916fd67289908bcd182a1f0a9ad650781577273f6a325a7fa4ba7e4756e0ba82dc69b2543f50486ec749e4161413e9da112a15b402502ef64e7506d817e3174bcd2bc86f2ae6481419615509330590a0c4a9fe6bbe1b3fa11186b6fa2b8fb039927f61f644a86b2a5319508804e0cc81cad2340887f03ee6200ad691301423c0f981e10dd83bed1d23165ad9bf66db7d16172e250e0455b86aaeb677d268d3eefaff0f9332e001eaed051f78f367a071be3dc9369c97fb890175dc80b2a64a38ac778937cb5bbeafd26219e6c228f263aedb85fdaec17609fcf12a6d5f41b"},
{"match_id":4,"deflated":"\\x9d92414bc3301886ffca78cf51d6ce3acd51bc0cd40d57f4307a08cd270bcbd292a61b63f4bf4b6b562beba8ec54dec3fbbcfd1eb23a62f60c3e0918dec496c0f1a98c210b86576137e49639a5ea4ba5c2a9cc14e047c4879cc0a70c0bb22a93e0d80a97ae5131df2dc00386776136e0638659b1b0b453b40777b62486b99405f8ca2f870cf3d2a55933beae3f0cb172ba139b7f10fa89dc87d025819b52eb8a79c0a40b107b71e8007cec07242de2aebd7e995b12727413dd46830a8233050c2fca10785defd5110cea88aed0f133e701f757e8a8fbbf36a6ad8d3873428fc260fc0f1be1451b4dbf574738a8e3a17b4db66b1ee6e91a1fcfaef17b9ef0d8259446fe419cf205465225df"}
]$rows$);
--
delete from matches;
--
insert into matches overriding system value select * from json_populate_recordset(null::matches, $rows$[
{"id":1,"source_id":"scripted","starts_at":"2026-12-25T20:34:19.713+00:00","is_retired":false,"is_over":false,"is_esport":false,"is_outright":false,"sport":"soccer","tournament_id":152185305339281,"search_text":"","record":{"key":"245487e3-016a-485b-b417-3e67653800f7","entry":{"ID":1,"SourceID":"scripted","Name":"Harbour Town v Mill Lane","HomeTeamName":"Harbour Town","AwayTeamName":"Mill Lane","DateOfMatch":"2026-12-25T20:34:19.713Z","SportType":{"ID":1,"Alias":"soccer","OriginalName":"Soccer","Rank":1,"SportSystemID":1},"Category":{"ID":197727173069265,"Name":"Testland","Alias":"testland","Rank":1},"Tournament":{"ID":152185305339281,"Name":"Test League","Alias":"test-league","Rank":1},"IsOutright":false,"Version":31001609000001,"Type":1,"IsFinished":false,"MarketsCount":3,"Info":{"Status":"not-started"}},"ids":[["Winner",1,[["home",2],["draw",3],["away",4]]],["Spread -0.5",5,[["home",6],["away",7]]],["Total 2.5",8,[["over",9],["under",10]]]],"resumeState":null,"isRetired":false}},
{"id":2,"source_id":"scripted","starts_at":"2026-12-25T19:34:20.419+00:00","is_retired":false,"is_over":false,"is_esport":false,"is_outright":false,"sport":"soccer","tournament_id":152185305339281,"search_text":"","record":{"key":"246ffaf7-fb4b-47ac-a23b-a9f49799c1c4","entry":{"ID":2,"SourceID":"scripted","Name":"Home 2 v Away 2","HomeTeamName":"Home 2","AwayTeamName":"Away 2","DateOfMatch":"2026-12-25T19:34:20.419Z","SportType":{"ID":1,"Alias":"soccer","OriginalName":"Soccer","Rank":1,"SportSystemID":1},"Category":{"ID":197727173069265,"Name":"Testland","Alias":"testland","Rank":1},"Tournament":{"ID":152185305339281,"Name":"Test League","Alias":"test-league","Rank":1},"IsOutright":false,"Version":31001609000001,"Type":2,"IsFinished":false,"MarketsCount":3,"Info":{"Status":"in-play","HomeScore":0,"AwayScore":0}},"ids":[["Winner",11,[["home",12],["draw",13],["away",14]]],["Spread -0.5",15,[["home",16],["away",17]]],["Total 2.5",18,[["over",19],["under",20]]]],"resumeState":null,"isRetired":false}},
{"id":3,"source_id":"scripted","starts_at":"2026-12-25T20:34:20.76+00:00","is_retired":false,"is_over":true,"is_esport":false,"is_outright":false,"sport":"soccer","tournament_id":152185305339281,"search_text":"home 3 v away test league testland","record":{"key":"f4bff001-bdac-4c9f-8932-7e5ece0ba4c8","entry":{"ID":3,"SourceID":"scripted","Name":"Home 3 v Away 3","HomeTeamName":"Home 3","AwayTeamName":"Away 3","DateOfMatch":"2026-12-25T20:34:20.760Z","SportType":{"ID":1,"Alias":"soccer","OriginalName":"Soccer","Rank":1,"SportSystemID":1},"Category":{"ID":197727173069265,"Name":"Testland","Alias":"testland","Rank":1},"Tournament":{"ID":152185305339281,"Name":"Test League","Alias":"test-league","Rank":1},"IsOutright":false,"Version":31001609000002,"Type":2,"IsFinished":true,"MarketsCount":0,"Info":{"Status":"finished","HomeScore":2,"AwayScore":0}},"ids":[["Winner",21,[["home",22],["draw",23],["away",24]]],["Spread -0.5",25,[["home",26],["away",27]]],["Total 2.5",28,[["over",29],["under",30]]]],"resumeState":null,"isRetired":false}},
{"id":4,"source_id":"scripted","starts_at":"2026-12-25T20:34:21.052+00:00","is_retired":false,"is_over":true,"is_esport":false,"is_outright":false,"sport":"basketball","tournament_id":171336535786309,"search_text":"home 4 v away test league testland","record":{"key":"2783997b-44de-4189-9ad2-ea05d616696b","entry":{"ID":4,"SourceID":"scripted","Name":"Home 4 v Away 4","HomeTeamName":"Home 4","AwayTeamName":"Away 4","DateOfMatch":"2026-12-25T20:34:21.052Z","SportType":{"ID":3,"Alias":"basketball","OriginalName":"Basketball","Rank":3,"SportSystemID":3},"Category":{"ID":183487390505729,"Name":"Testland","Alias":"testland","Rank":1},"Tournament":{"ID":171336535786309,"Name":"Test League","Alias":"test-league","Rank":1},"IsOutright":false,"Version":31001609000002,"Type":2,"IsFinished":true,"MarketsCount":0,"Info":{"Status":"finished","HomeScore":90,"AwayScore":100}},"ids":[["Winner",31,[["home",32],["away",33]]],["Spread -5.5",34,[["home",35],["away",36]]],["Total 210.5",37,[["over",38],["under",39]]]],"resumeState":null,"isRetired":false}}
]$rows$);
--
delete from messages;
--
insert into messages overriding system value select * from json_populate_recordset(null::messages, $rows$[
{"id":1,"user_id":8,"subject":"Your agent has opened this account","body":"Your agent knows the first password, so change it now, under Account and Security. Your agent can see your balance and monthly totals, and can lock the account.","is_read":false,"created_at":"2026-12-25T19:33:43.353+00:00"},
{"id":2,"user_id":9,"subject":"Welcome to Pitchside","body":"Your account is open. Under Account you can verify your identity, set deposit, loss and stake limits, or take a break.","is_read":false,"created_at":"2026-12-25T19:33:50.921+00:00"},
{"id":3,"user_id":9,"subject":"Your deposit was completed","body":"Your deposit #1 of 300.00 EUR was completed.","is_read":false,"created_at":"2026-12-25T19:34:07.667+00:00"},
{"id":4,"user_id":4,"subject":"Your deposit was completed","body":"Your deposit #2 of 300.00 EUR was completed.","is_read":false,"created_at":"2026-12-25T19:34:09.696+00:00"},
{"id":5,"user_id":4,"subject":"Your withdrawal was completed","body":"Your withdrawal #4 of 50.00 EUR was completed.","is_read":false,"created_at":"2026-12-25T19:34:16.049+00:00"},
{"id":6,"user_id":4,"subject":"Your withdrawal is under review","body":"Your withdrawal #6 of 50.00 EUR is under review. A routine check","is_read":false,"created_at":"2026-12-25T19:34:17.217+00:00"},
{"id":7,"user_id":4,"subject":"Your transfer was completed","body":"Your transfer #7 of 20.00 EUR was completed.","is_read":false,"created_at":"2026-12-25T19:34:19.102+00:00"},
{"id":8,"user_id":4,"subject":"Welcome","body":"It's 'quoted',\n\\ and $$.","is_read":false,"created_at":"2026-12-25T19:34:43.804+00:00"},
{"id":9,"user_id":4,"subject":"Your bonus is now cash","body":"The wagering is done, and 2.00 EUR has moved to your cash.","is_read":false,"created_at":"2026-12-25T19:34:48.216+00:00"}
]$rows$);
--
delete from password_resets;
--
insert into password_resets overriding system value select * from json_populate_recordset(null::password_resets, $rows$[
{"token_hash":"H5gjvBA_loarzrFgqjKjaSzQ71k24qoqf6vp1uS9CuU","user_id":4,"expires_at":"2026-12-25T20:34:43.395+00:00"}
]$rows$);
--
delete from payment_profiles;
--
insert into payment_profiles overriding system value select * from json_populate_recordset(null::payment_profiles, $rows$[
{"user_id":9,"has_accepted_terms":true,"external_wallet":null},
{"user_id":4,"has_accepted_terms":true,"external_wallet":"2e1bb380-03e0-41da-8a54-44697d8e604a"}
]$rows$);
--
delete from payments;
--
insert into payments overriding system value select * from json_populate_recordset(null::payments, $rows$[
{"id":1,"user_id":9,"request_id":"585c53e7-1997-42cc-ba1a-781554e7e7c4","reference":"ef1507b4-04cd-4228-b0c1-6160cc3cd808","kind":"deposit","method":"skrill","status":2,"currency":"EUR","amount":30000,"provider_currency":"EUR","provider_amount":30000,"details":{},"account":null,"bonus_code":null,"redirect_url":null,"confirmations":null,"reason":null,"timeline":[{"StatusID":1,"Date":"2026-12-25T19:34:05.634Z"},{"StatusID":9,"Date":"2026-12-25T19:34:06.547Z"},{"StatusID":2,"Date":"2026-12-25T19:34:07.667Z"}],"created_at":"2026-12-25T19:34:05.634+00:00","ended_at":"2026-12-25T19:34:07.667+00:00","due_at":null,"staff_note":null},
{"id":2,"user_id":4,"request_id":"0c5d4a16-5096-4ac1-82a4-22bd40b4fd49","reference":"8c773bee-b038-4967-a52f-a532a7ebc8cf","kind":"deposit","method":"skrill","status":2,"currency":"EUR","amount":30000,"provider_currency":"EUR","provider_amount":30000,"details":{},"account":null,"bonus_code":null,"redirect_url":null,"confirmations":null,"reason":null,"timeline":[{"StatusID":1,"Date":"2026-12-25T19:34:08.075Z"},{"StatusID":9,"Date":"2026-12-25T19:34:08.576Z"},{"StatusID":2,"Date":"2026-12-25T19:34:09.696Z"}],"created_at":"2026-12-25T19:34:08.075+00:00","ended_at":"2026-12-25T19:34:09.696+00:00","due_at":null,"staff_note":null},
{"id":3,"user_id":4,"request_id":"57935b47-e103-40ae-ad5d-ba5dce76b2ac","reference":"39c3f000-bd8f-404f-9d27-cf489eb2bab9","kind":"deposit","method":"skrill","status":9,"currency":"EUR","amount":5000,"provider_currency":"EUR","provider_amount":5000,"details":{},"account":null,"bonus_code":null,"redirect_url":"/api/sandbox/pay/39c3f000-bd8f-404f-9d27-cf489eb2bab9","confirmations":null,"reason":null,"timeline":[{"StatusID":1,"Date":"2026-12-25T19:34:10.261Z"},{"StatusID":9,"Date":"2026-12-25T19:34:10.707Z"}],"created_at":"2026-12-25T19:34:10.261+00:00","ended_at":null,"due_at":"2026-12-25T20:04:10.707+00:00","staff_note":null},
{"id":5,"user_id":4,"request_id":"535fb684-29af-4b5e-a2a8-2e50b43f6eb2","reference":"b7e9006f-6e8c-49d0-853c-114b0f42bbc7","kind":"withdrawal","method":"banktransfer","status":4,"currency":"EUR","amount":5000,"provider_currency":"EUR","provider_amount":5000,"details":{"AccountName":"Zoë O'Neill","IBAN":"DE89370400440532013000","BankCode":"COBADEFFXXX","BankName":"Testbank"},"account":"Testbank …3000","bonus_code":null,"redirect_url":null,"confirmations":null,"reason":null,"timeline":[{"StatusID":1,"Date":"2026-12-25T19:34:13.822Z"},{"StatusID":4,"Date":"2026-12-25T19:34:14.899Z"}],"created_at":"2026-12-25T19:34:13.822+00:00","ended_at":"2026-12-25T19:34:14.899+00:00","due_at":null,"staff_note":null},
{"id":4,"user_id":4,"request_id":"6a0f99e6-21ed-413c-9a6a-457bb0430381","reference":"48dccb06-0731-4843-92fe-bc959c5f525a","kind":"withdrawal","method":"banktransfer","status":2,"currency":"EUR","amount":5000,"provider_currency":"EUR","provider_amount":5000,"details":{"AccountName":"Zoë O'Neill","IBAN":"DE89370400440532013000","BankCode":"COBADEFFXXX","BankName":"Testbank"},"account":"Testbank …3000","bonus_code":null,"redirect_url":null,"confirmations":null,"reason":null,"timeline":[{"StatusID":1,"Date":"2026-12-25T19:34:12.171Z"},{"StatusID":14,"Date":"2026-12-25T19:34:14.502Z"},{"StatusID":15,"Date":"2026-12-25T19:34:14.502Z"},{"StatusID":9,"Date":"2026-12-25T19:34:15.593Z"},{"StatusID":2,"Date":"2026-12-25T19:34:16.049Z"}],"created_at":"2026-12-25T19:34:12.171+00:00","ended_at":"2026-12-25T19:34:16.049+00:00","due_at":null,"staff_note":null},
{"id":6,"user_id":4,"request_id":"7c4ffbaf-49bb-474b-b98d-11a08f4e5360","reference":"0b63416f-dc9c-4abf-978d-647b8a5061af","kind":"withdrawal","method":"banktransfer","status":6,"currency":"EUR","amount":5000,"provider_currency":"EUR","provider_amount":5000,"details":{"AccountName":"Zoë O'Neill","IBAN":"DE89370400440532013000","BankCode":"COBADEFFXXX","BankName":"Testbank"},"account":"Testbank …3000","bonus_code":null,"redirect_url":null,"confirmations":null,"reason":null,"timeline":[{"StatusID":1,"Date":"2026-12-25T19:34:16.695Z"},{"StatusID":6,"Date":"2026-12-25T19:34:17.217Z"}],"created_at":"2026-12-25T19:34:16.695+00:00","ended_at":null,"due_at":null,"staff_note":"A routine check"},
{"id":7,"user_id":4,"request_id":"25b72dad-dadd-46fb-b62b-ca1cd1d445f5","reference":"5eb07409-5c73-45c4-ba82-ac1df2b00285","kind":"transfer","method":"x1","status":2,"currency":"EUR","amount":2000,"provider_currency":"EUR","provider_amount":2000,"details":{"Wallet":"2e1bb380-03e0-41da-8a54-44697d8e604a"},"account":null,"bonus_code":null,"redirect_url":null,"confirmations":null,"reason":null,"timeline":[{"StatusID":0,"Date":"2026-12-25T19:34:17.993Z"},{"StatusID":1,"Date":"2026-12-25T19:34:18.456Z"},{"StatusID":9,"Date":"2026-12-25T19:34:18.778Z"},{"StatusID":2,"Date":"2026-12-25T19:34:19.102Z"}],"created_at":"2026-12-25T19:34:17.993+00:00","ended_at":"2026-12-25T19:34:19.102+00:00","due_at":null,"staff_note":null}
]$rows$);
--
delete from plays;
--
insert into plays overriding system value select * from json_populate_recordset(null::plays, $rows$[
{"product":"sport","reference":"bet:1","user_id":4,"bonus_id":null,"cost":1000,"bonus_cost":0,"counted_stake":0,"wagering":0,"millipoints":0,"settled_at":null},
{"product":"sport","reference":"bet:3","user_id":4,"bonus_id":null,"cost":300,"bonus_cost":0,"counted_stake":0,"wagering":0,"millipoints":0,"settled_at":null},
{"product":"sport","reference":"bet:7","user_id":4,"bonus_id":null,"cost":1000,"bonus_cost":0,"counted_stake":0,"wagering":0,"millipoints":0,"settled_at":null},
{"product":"sport","reference":"bet:8","user_id":7,"bonus_id":null,"cost":60000,"bonus_cost":0,"counted_stake":0,"wagering":0,"millipoints":0,"settled_at":null},
{"product":"sport","reference":"bet:5","user_id":4,"bonus_id":null,"cost":1000,"bonus_cost":0,"counted_stake":1000,"wagering":0,"millipoints":10000,"settled_at":"2026-12-25T19:34:36.67+00:00"},
{"product":"sport","reference":"bet:6","user_id":9,"bonus_id":null,"cost":1000,"bonus_cost":0,"counted_stake":1000,"wagering":0,"millipoints":10000,"settled_at":"2026-12-25T19:34:37.315+00:00"},
{"product":"sport","reference":"bet:4","user_id":4,"bonus_id":null,"cost":1000,"bonus_cost":0,"counted_stake":1000,"wagering":0,"millipoints":10000,"settled_at":"2026-12-25T19:34:38.406+00:00"},
{"product":"casino","reference":"round:1","user_id":4,"bonus_id":3,"cost":2000,"bonus_cost":0,"counted_stake":2000,"wagering":1000,"millipoints":20000,"settled_at":"2026-12-25T19:34:48.216+00:00"},
{"product":"casino","reference":"round:2","user_id":4,"bonus_id":4,"cost":100,"bonus_cost":0,"counted_stake":0,"wagering":0,"millipoints":0,"settled_at":null},
{"product":"live-casino","reference":"round:3","user_id":4,"bonus_id":4,"cost":100,"bonus_cost":0,"counted_stake":100,"wagering":10,"millipoints":1000,"settled_at":"2026-12-25T19:35:06.714+00:00"}
]$rows$);
--
delete from requests;
--
insert into requests overriding system value select * from json_populate_recordset(null::requests, $rows$[
{"user_id":9,"request_id":"585c53e7-1997-42cc-ba1a-781554e7e7c4","fingerprint":"nUj8zmpEh-WPc_cJQvFD0ktXWqLnD1Sfg0b347Vv864","answer":{"ok":true,"value":{"Id":1,"StatementTypeID":1,"StatusID":1,"Method":"skrill","Amount":"300.00","Currency":"EUR","ProviderAmount":"300.00","ProviderCurrency":"EUR","Account":null,"RedirectUrl":null,"Confirmations":null,"Reason":null,"StaffNote":null,"CanCancel":false,"Timeline":[{"StatusID":1,"Date":"2026-12-25T19:34:05.634Z"}],"CreatedDate":"2026-12-25T19:34:05.634Z","CompletedDate":null}}},
{"user_id":4,"request_id":"0c5d4a16-5096-4ac1-82a4-22bd40b4fd49","fingerprint":"qNRAmPVgOqGYm5RgeQg0PPhy5TV4K78Xx1J9hr-mEds","answer":{"ok":true,"value":{"Id":2,"StatementTypeID":1,"StatusID":1,"Method":"skrill","Amount":"300.00","Currency":"EUR","ProviderAmount":"300.00","ProviderCurrency":"EUR","Account":null,"RedirectUrl":null,"Confirmations":null,"Reason":null,"StaffNote":null,"CanCancel":false,"Timeline":[{"StatusID":1,"Date":"2026-12-25T19:34:08.075Z"}],"CreatedDate":"2026-12-25T19:34:08.075Z","CompletedDate":null}}},
{"user_id":4,"request_id":"57935b47-e103-40ae-ad5d-ba5dce76b2ac","fingerprint":"rVp_PHOZiS3nwz7EI4l4-YfvyYHdF-GbynKwM6_NRSE","answer":{"ok":true,"value":{"Id":3,"StatementTypeID":1,"StatusID":1,"Method":"skrill","Amount":"50.00","Currency":"EUR","ProviderAmount":"50.00","ProviderCurrency":"EUR","Account":null,"RedirectUrl":null,"Confirmations":null,"Reason":null,"StaffNote":null,"CanCancel":false,"Timeline":[{"StatusID":1,"Date":"2026-12-25T19:34:10.261Z"}],"CreatedDate":"2026-12-25T19:34:10.261Z","CompletedDate":null}}},
{"user_id":4,"request_id":"6a0f99e6-21ed-413c-9a6a-457bb0430381","fingerprint":"sXWm4cX6QR0a8bWdnqpAHVQ2ax2GmGy2hTVCHgOflKU","answer":{"ok":true,"value":{"Id":4,"StatementTypeID":2,"StatusID":1,"Method":"banktransfer","Amount":"50.00","Currency":"EUR","ProviderAmount":"50.00","ProviderCurrency":"EUR","Account":"Testbank …3000","RedirectUrl":null,"Confirmations":null,"Reason":null,"StaffNote":null,"CanCancel":true,"Timeline":[{"StatusID":1,"Date":"2026-12-25T19:34:12.171Z"}],"CreatedDate":"2026-12-25T19:34:12.171Z","CompletedDate":null}}},
{"user_id":4,"request_id":"535fb684-29af-4b5e-a2a8-2e50b43f6eb2","fingerprint":"Bry9ENzwtSGqPtCudpsnMgNpHEDyRtk1mTkPxDlMyLk","answer":{"ok":true,"value":{"Id":5,"StatementTypeID":2,"StatusID":1,"Method":"banktransfer","Amount":"50.00","Currency":"EUR","ProviderAmount":"50.00","ProviderCurrency":"EUR","Account":"Testbank …3000","RedirectUrl":null,"Confirmations":null,"Reason":null,"StaffNote":null,"CanCancel":true,"Timeline":[{"StatusID":1,"Date":"2026-12-25T19:34:13.822Z"}],"CreatedDate":"2026-12-25T19:34:13.822Z","CompletedDate":null}}},
{"user_id":4,"request_id":"7c4ffbaf-49bb-474b-b98d-11a08f4e5360","fingerprint":"ePEUdejn5QBGMYzoCS09pitYSwGL_rf0Iaaysw9bhxg","answer":{"ok":true,"value":{"Id":6,"StatementTypeID":2,"StatusID":1,"Method":"banktransfer","Amount":"50.00","Currency":"EUR","ProviderAmount":"50.00","ProviderCurrency":"EUR","Account":"Testbank …3000","RedirectUrl":null,"Confirmations":null,"Reason":null,"StaffNote":null,"CanCancel":true,"Timeline":[{"StatusID":1,"Date":"2026-12-25T19:34:16.695Z"}],"CreatedDate":"2026-12-25T19:34:16.695Z","CompletedDate":null}}},
{"user_id":4,"request_id":"25b72dad-dadd-46fb-b62b-ca1cd1d445f5","fingerprint":"GrYMDdwYpz8AlKF0HZrr811tvYxkGV7N67SJZNLR_lo","answer":{"ok":true,"value":{"Id":7,"StatementTypeID":3,"StatusID":1,"Method":"x1","Amount":"20.00","Currency":"EUR","ProviderAmount":"20.00","ProviderCurrency":"EUR","Account":null,"RedirectUrl":null,"Confirmations":null,"Reason":null,"StaffNote":null,"CanCancel":false,"Timeline":[{"StatusID":0,"Date":"2026-12-25T19:34:17.993Z"},{"StatusID":1,"Date":"2026-12-25T19:34:18.456Z"}],"CreatedDate":"2026-12-25T19:34:17.993Z","CompletedDate":null}}},
{"user_id":4,"request_id":"89edf2c9-0e81-4b8c-84ac-c0d534c5d3c7","fingerprint":"ORxW_ezxWZkCUgtuiXQlp42ki2nA8TXT-NKGXbH8sto","answer":{"ok":true,"value":{"Id":1,"Status":1,"Tickets":[{"Id":1,"Status":1,"BetType":1,"Currency":"EUR","Stake":"10.00","RunningStake":"10.00","BonusStake":"0.00","LineCount":1,"SystemStakes":null,"Mode":null,"TeaserPoints":null,"IsFreeBet":false,"Insurance":null,"PotentialReturn":"20.00","Payout":null,"CashedOut":"0.00","Cashouts":[],"Offer":null,"IsResettled":false,"DeclineReason":null,"PlacedAt":"2026-12-25T19:34:21.479Z","SettledAt":null,"Selections":[{"Match":{"ID":1,"SourceID":"scripted","Name":"Harbour Town v Mill Lane","HomeTeamName":"Harbour Town","AwayTeamName":"Mill Lane","DateOfMatch":"2026-12-25T20:34:19.713Z","SportType":{"ID":1,"Alias":"soccer","OriginalName":"Soccer","Rank":1,"SportSystemID":1},"Category":{"ID":197727173069265,"Name":"Testland","Alias":"testland","Rank":1},"Tournament":{"ID":152185305339281,"Name":"Test League","Alias":"test-league","Rank":1},"IsOutright":false,"Type":1},"Market":{"ID":1,"Name":"Winner","MarketSpecifications":{"Type":8,"Period":"match"},"Rank":0,"Winners":1},"Odd":{"ID":2,"Outcome":"home","Title":"home","SpecialBetValue":null},"Score":null,"Value":"2.00","IsBanker":false,"Result":0,"DeadHeat":null,"FinalScore":null}]}]}}},
{"user_id":4,"request_id":"0d174878-b9d0-4a3a-8419-9c588480bf08","fingerprint":"eNLaRzeiCJ58pmf2nnDRhz0dII02IcY_OOH4mIfONf8","answer":{"ok":true,"value":{"Id":2,"Status":1,"Tickets":[{"Id":2,"Status":1,"BetType":1,"Currency":"EUR","Stake":"5.00","RunningStake":"5.00","BonusStake":"0.00","LineCount":1,"SystemStakes":null,"Mode":null,"TeaserPoints":null,"IsFreeBet":true,"Insurance":null,"PotentialReturn":"5.00","Payout":null,"CashedOut":"0.00","Cashouts":[],"Offer":null,"IsResettled":false,"DeclineReason":null,"PlacedAt":"2026-12-25T19:34:24.301Z","SettledAt":null,"Selections":[{"Match":{"ID":3,"SourceID":"scripted","Name":"Home 3 v Away 3","HomeTeamName":"Home 3","AwayTeamName":"Away 3","DateOfMatch":"2026-12-25T20:34:20.760Z","SportType":{"ID":1,"Alias":"soccer","OriginalName":"Soccer","Rank":1,"SportSystemID":1},"Category":{"ID":197727173069265,"Name":"Testland","Alias":"testland","Rank":1},"Tournament":{"ID":152185305339281,"Name":"Test League","Alias":"test-league","Rank":1},"IsOutright":false,"Type":1},"Market":{"ID":21,"Name":"Winner","MarketSpecifications":{"Type":8,"Period":"match"},"Rank":0,"Winners":1},"Odd":{"ID":22,"Outcome":"home","Title":"home","SpecialBetValue":null},"Score":null,"Value":"2.00","IsBanker":false,"Result":0,"DeadHeat":null,"FinalScore":null}]}]}}},
{"user_id":4,"request_id":"e48d394c-451b-4a7f-bd05-10bc46cbcb7d","fingerprint":"WF61pHzQyFhdB3bDHTBl0LhvMXBFrMZI6HqOmWm2qbw","answer":{"ok":true,"value":{"Id":3,"Status":1,"Tickets":[{"Id":3,"Status":1,"BetType":3,"Currency":"EUR","Stake":"3.00","RunningStake":"3.00","BonusStake":"0.00","LineCount":3,"SystemStakes":{"2":"1.00"},"Mode":null,"TeaserPoints":null,"IsFreeBet":false,"Insurance":null,"PotentialReturn":"11.60","Payout":null,"CashedOut":"0.00","Cashouts":[],"Offer":null,"IsResettled":false,"DeclineReason":null,"PlacedAt":"2026-12-25T19:34:25.228Z","SettledAt":null,"Selections":[{"Match":{"ID":3,"SourceID":"scripted","Name":"Home 3 v Away 3","HomeTeamName":"Home 3","AwayTeamName":"Away 3","DateOfMatch":"2026-12-25T20:34:20.760Z","SportType":{"ID":1,"Alias":"soccer","OriginalName":"Soccer","Rank":1,"SportSystemID":1},"Category":{"ID":197727173069265,"Name":"Testland","Alias":"testland","Rank":1},"Tournament":{"ID":152185305339281,"Name":"Test League","Alias":"test-league","Rank":1},"IsOutright":false,"Type":1},"Market":{"ID":21,"Name":"Winner","MarketSpecifications":{"Type":8,"Period":"match"},"Rank":0,"Winners":1},"Odd":{"ID":22,"Outcome":"home","Title":"home","SpecialBetValue":null},"Score":null,"Value":"2.00","IsBanker":false,"Result":0,"DeadHeat":null,"FinalScore":null},{"Match":{"ID":4,"SourceID":"scripted","Name":"Home 4 v Away 4","HomeTeamName":"Home 4","AwayTeamName":"Away 4","DateOfMatch":"2026-12-25T20:34:21.052Z","SportType":{"ID":3,"Alias":"basketball","OriginalName":"Basketball","Rank":3,"SportSystemID":3},"Category":{"ID":183487390505729,"Name":"Testland","Alias":"testland","Rank":1},"Tournament":{"ID":171336535786309,"Name":"Test League","Alias":"test-league","Rank":1},"IsOutright":false,"Type":1},"Market":{"ID":31,"Name":"Winner","MarketSpecifications":{"Type":7,"Period":"match"},"Rank":0,"Winners":1},"Odd":{"ID":32,"Outcome":"home","Title":"home","SpecialBetValue":null},"Score":null,"Value":"1.90","IsBanker":false,"Result":0,"DeadHeat":null,"FinalScore":null},{"Match":{"ID":2,"SourceID":"scripted","Name":"Home 2 v Away 2","HomeTeamName":"Home 2","AwayTeamName":"Away 2","DateOfMatch":"2026-12-25T19:34:20.419Z","SportType":{"ID":1,"Alias":"soccer","OriginalName":"Soccer","Rank":1,"SportSystemID":1},"Category":{"ID":197727173069265,"Name":"Testland","Alias":"testland","Rank":1},"Tournament":{"ID":152185305339281,"Name":"Test League","Alias":"test-league","Rank":1},"IsOutright":false,"Type":2},"Market":{"ID":11,"Name":"Winner","MarketSpecifications":{"Type":8,"Period":"match"},"Rank":0,"Winners":1},"Odd":{"ID":12,"Outcome":"home","Title":"home","SpecialBetValue":null},"Score":{"HomeScore":0,"AwayScore":0},"Value":"2.00","IsBanker":false,"Result":0,"DeadHeat":null,"FinalScore":null}]}]}}},
{"user_id":4,"request_id":"b8aca740-7a2f-41eb-84b9-2e13f0dffb53","fingerprint":"2BqDmSVj9ivt4FyMjz056NdrOZ-3RFn5nIp3aim2z60","answer":{"ok":true,"value":{"Id":4,"Status":1,"Tickets":[{"Id":4,"Status":1,"BetType":1,"Currency":"EUR","Stake":"10.00","RunningStake":"10.00","BonusStake":"0.00","LineCount":1,"SystemStakes":null,"Mode":null,"TeaserPoints":null,"IsFreeBet":false,"Insurance":null,"PotentialReturn":"19.00","Payout":null,"CashedOut":"0.00","Cashouts":[],"Offer":null,"IsResettled":false,"DeclineReason":null,"PlacedAt":"2026-12-25T19:34:26.292Z","SettledAt":null,"Selections":[{"Match":{"ID":4,"SourceID":"scripted","Name":"Home 4 v Away 4","HomeTeamName":"Home 4","AwayTeamName":"Away 4","DateOfMatch":"2026-12-25T20:34:21.052Z","SportType":{"ID":3,"Alias":"basketball","OriginalName":"Basketball","Rank":3,"SportSystemID":3},"Category":{"ID":183487390505729,"Name":"Testland","Alias":"testland","Rank":1},"Tournament":{"ID":171336535786309,"Name":"Test League","Alias":"test-league","Rank":1},"IsOutright":false,"Type":1},"Market":{"ID":37,"Name":"Total 210.5","MarketSpecifications":{"Type":2,"Period":"match","Line":210.5,"IsMainLine":true},"Rank":2,"Winners":1},"Odd":{"ID":38,"Outcome":"over","Title":"over","SpecialBetValue":210.5},"Score":null,"Value":"1.90","IsBanker":false,"Result":0,"DeadHeat":null,"FinalScore":null}]}]}}},
{"user_id":4,"request_id":"56a425ef-f88c-4381-a5a7-0e4dd9ac2dd7","fingerprint":"1ihKMc_wBNJVIRyeEVhOz-btwCKPJ0dzDusaTKaBHtQ","answer":{"ok":true,"value":{"Id":5,"Status":1,"Tickets":[{"Id":5,"Status":1,"BetType":2,"Currency":"EUR","Stake":"10.00","RunningStake":"10.00","BonusStake":"0.00","LineCount":1,"SystemStakes":null,"Mode":null,"TeaserPoints":null,"IsFreeBet":false,"Insurance":null,"PotentialReturn":"38.00","Payout":null,"CashedOut":"0.00","Cashouts":[],"Offer":null,"IsResettled":false,"DeclineReason":null,"PlacedAt":"2026-12-25T19:34:27.254Z","SettledAt":null,"Selections":[{"Match":{"ID":3,"SourceID":"scripted","Name":"Home 3 v Away 3","HomeTeamName":"Home 3","AwayTeamName":"Away 3","DateOfMatch":"2026-12-25T20:34:20.760Z","SportType":{"ID":1,"Alias":"soccer","OriginalName":"Soccer","Rank":1,"SportSystemID":1},"Category":{"ID":197727173069265,"Name":"Testland","Alias":"testland","Rank":1},"Tournament":{"ID":152185305339281,"Name":"Test League","Alias":"test-league","Rank":1},"IsOutright":false,"Type":1},"Market":{"ID":21,"Name":"Winner","MarketSpecifications":{"Type":8,"Period":"match"},"Rank":0,"Winners":1},"Odd":{"ID":22,"Outcome":"home","Title":"home","SpecialBetValue":null},"Score":null,"Value":"2.00","IsBanker":false,"Result":0,"DeadHeat":null,"FinalScore":null},{"Match":{"ID":4,"SourceID":"scripted","Name":"Home 4 v Away 4","HomeTeamName":"Home 4","AwayTeamName":"Away 4","DateOfMatch":"2026-12-25T20:34:21.052Z","SportType":{"ID":3,"Alias":"basketball","OriginalName":"Basketball","Rank":3,"SportSystemID":3},"Category":{"ID":183487390505729,"Name":"Testland","Alias":"testland","Rank":1},"Tournament":{"ID":171336535786309,"Name":"Test League","Alias":"test-league","Rank":1},"IsOutright":false,"Type":1},"Market":{"ID":31,"Name":"Winner","MarketSpecifications":{"Type":7,"Period":"match"},"Rank":0,"Winners":1},"Odd":{"ID":32,"Outcome":"home","Title":"home","SpecialBetValue":null},"Score":null,"Value":"1.90","IsBanker":false,"Result":0,"DeadHeat":null,"FinalScore":null}]}]}}},
{"user_id":9,"request_id":"1a44dfd0-be90-40db-a433-91b26d86ec52","fingerprint":"jEF9qGrOkwmyLFiuCWZW3icaLmBO2xOPKIu7yT7CNnQ","answer":{"ok":true,"value":{"Id":6,"Status":1,"Tickets":[{"Id":6,"Status":1,"BetType":1,"Currency":"EUR","Stake":"10.00","RunningStake":"10.00","BonusStake":"0.00","LineCount":1,"SystemStakes":null,"Mode":null,"TeaserPoints":null,"IsFreeBet":false,"Insurance":null,"PotentialReturn":"20.00","Payout":null,"CashedOut":"0.00","Cashouts":[],"Offer":null,"IsResettled":false,"DeclineReason":null,"PlacedAt":"2026-12-25T19:34:28.198Z","SettledAt":null,"Selections":[{"Match":{"ID":3,"SourceID":"scripted","Name":"Home 3 v Away 3","HomeTeamName":"Home 3","AwayTeamName":"Away 3","DateOfMatch":"2026-12-25T20:34:20.760Z","SportType":{"ID":1,"Alias":"soccer","OriginalName":"Soccer","Rank":1,"SportSystemID":1},"Category":{"ID":197727173069265,"Name":"Testland","Alias":"testland","Rank":1},"Tournament":{"ID":152185305339281,"Name":"Test League","Alias":"test-league","Rank":1},"IsOutright":false,"Type":1},"Market":{"ID":21,"Name":"Winner","MarketSpecifications":{"Type":8,"Period":"match"},"Rank":0,"Winners":1},"Odd":{"ID":22,"Outcome":"home","Title":"home","SpecialBetValue":null},"Score":null,"Value":"2.00","IsBanker":false,"Result":0,"DeadHeat":null,"FinalScore":null}]}]}}},
{"user_id":4,"request_id":"ac96422c-b7df-40fd-9573-3b4216274c38","fingerprint":"6SUyCWrP7c6ygsONdg_KNu8t4Rpj90ND5tCqcfsVg8k","answer":{"ok":true,"value":{"Id":7,"Status":1,"Tickets":[{"Id":7,"Status":1,"BetType":1,"Currency":"EUR","Stake":"10.00","RunningStake":"10.00","BonusStake":"0.00","LineCount":1,"SystemStakes":null,"Mode":null,"TeaserPoints":null,"IsFreeBet":false,"Insurance":null,"PotentialReturn":"19.00","Payout":null,"CashedOut":"0.00","Cashouts":[],"Offer":null,"IsResettled":false,"DeclineReason":null,"PlacedAt":"2026-12-25T19:34:29.494Z","SettledAt":null,"Selections":[{"Match":{"ID":2,"SourceID":"scripted","Name":"Home 2 v Away 2","HomeTeamName":"Home 2","AwayTeamName":"Away 2","DateOfMatch":"2026-12-25T19:34:20.419Z","SportType":{"ID":1,"Alias":"soccer","OriginalName":"Soccer","Rank":1,"SportSystemID":1},"Category":{"ID":197727173069265,"Name":"Testland","Alias":"testland","Rank":1},"Tournament":{"ID":152185305339281,"Name":"Test League","Alias":"test-league","Rank":1},"IsOutright":false,"Type":2},"Market":{"ID":18,"Name":"Total 2.5","MarketSpecifications":{"Type":2,"Period":"match","Line":2.5,"IsMainLine":true},"Rank":2,"Winners":1},"Odd":{"ID":19,"Outcome":"over","Title":"over","SpecialBetValue":2.5},"Score":{"HomeScore":0,"AwayScore":0},"Value":"1.90","IsBanker":false,"Result":0,"DeadHeat":null,"FinalScore":null}]}]}}},
{"user_id":4,"request_id":"b3345065-27a5-4fd8-88f3-ae2540171490","fingerprint":"YtesRNJsRr6LZrLZ02FAiH6RA01KedvikiTIeIK0vPg","answer":{"ok":true,"value":{"Id":7,"Status":1,"BetType":1,"Currency":"EUR","Stake":"10.00","RunningStake":"5.00","BonusStake":"0.00","LineCount":1,"SystemStakes":null,"Mode":null,"TeaserPoints":null,"IsFreeBet":false,"Insurance":null,"PotentialReturn":"9.50","Payout":null,"CashedOut":"4.51","Cashouts":[{"RequestId":"b3345065-27a5-4fd8-88f3-ae2540171490","Status":1,"Percent":50,"Amount":"4.51","DeclineReason":null}],"Offer":null,"IsResettled":false,"DeclineReason":null,"PlacedAt":"2026-12-25T19:34:29.494Z","SettledAt":null,"Selections":[{"Match":{"ID":2,"SourceID":"scripted","Name":"Home 2 v Away 2","HomeTeamName":"Home 2","AwayTeamName":"Away 2","DateOfMatch":"2026-12-25T19:34:20.419Z","SportType":{"ID":1,"Alias":"soccer","OriginalName":"Soccer","Rank":1,"SportSystemID":1},"Category":{"ID":197727173069265,"Name":"Testland","Alias":"testland","Rank":1},"Tournament":{"ID":152185305339281,"Name":"Test League","Alias":"test-league","Rank":1},"IsOutright":false,"Type":2},"Market":{"ID":18,"Name":"Total 2.5","MarketSpecifications":{"Type":2,"Period":"match","Line":2.5,"IsMainLine":true},"Rank":2,"Winners":1},"Odd":{"ID":19,"Outcome":"over","Title":"over","SpecialBetValue":2.5},"Score":{"HomeScore":0,"AwayScore":0},"Value":"1.90","IsBanker":false,"Result":0,"DeadHeat":null,"FinalScore":null}]}}},
{"user_id":7,"request_id":"2e87ccca-b899-40b7-a5c1-f788e1e6a7e0","fingerprint":"usR_Sa6Agp3Bl-5YMmURcnSbzh0FG_gaxF5AAc12RUw","answer":{"ok":true,"value":{"Id":8,"Status":0,"Tickets":[{"Id":8,"Status":0,"BetType":1,"Currency":"EUR","Stake":"600.00","RunningStake":"600.00","BonusStake":"0.00","LineCount":1,"SystemStakes":null,"Mode":null,"TeaserPoints":null,"IsFreeBet":false,"Insurance":null,"PotentialReturn":"2400.00","Payout":null,"CashedOut":"0.00","Cashouts":[],"Offer":null,"IsResettled":false,"DeclineReason":null,"PlacedAt":"2026-12-25T19:34:32.027Z","SettledAt":null,"Selections":[{"Match":{"ID":1,"SourceID":"scripted","Name":"Harbour Town v Mill Lane","HomeTeamName":"Harbour Town","AwayTeamName":"Mill Lane","DateOfMatch":"2026-12-25T20:34:19.713Z","SportType":{"ID":1,"Alias":"soccer","OriginalName":"Soccer","Rank":1,"SportSystemID":1},"Category":{"ID":197727173069265,"Name":"Testland","Alias":"testland","Rank":1},"Tournament":{"ID":152185305339281,"Name":"Test League","Alias":"test-league","Rank":1},"IsOutright":false,"Type":1},"Market":{"ID":1,"Name":"Winner","MarketSpecifications":{"Type":8,"Period":"match"},"Rank":0,"Winners":1},"Odd":{"ID":4,"Outcome":"away","Title":"away","SpecialBetValue":null},"Score":null,"Value":"4.00","IsBanker":false,"Result":0,"DeadHeat":null,"FinalScore":null}]}]}}},
{"user_id":4,"request_id":"6f6ab66c-03c6-4a1f-9b2e-d14b1804db48","fingerprint":"t66HbECukvX_cuJJIWSp81LvYgJTV_S38WoPN-dcfdc","answer":{"ok":true,"value":{"Segment":5,"Prize":{"Kind":"money","Currency":"EUR","Amount":"2.00","Percent":null,"Spins":null,"Game":null,"MinDeposit":null,"IsFirstDepositOnly":false,"Wagering":{"Multiple":3,"Contribution":{"sport":100,"casino":50,"virtual-sport":50,"lotto":50,"live-casino":10},"MinPrice":"1.50"},"ValidDays":7}}}}
]$rows$);
--
delete from results;
--
insert into results overriding system value select * from json_populate_recordset(null::results, $rows$[
{"match_id":3,"version":1,"record":{"matchId":3,"version":1,"verdicts":[[22,{"result":2}],[23,{"result":3}],[24,{"result":3}],[26,{"result":2}],[27,{"result":3}],[29,{"result":3}],[30,{"result":2}]],"cancellations":[],"isOver":true,"finalScore":{"HomeScore":2,"AwayScore":0}},"is_applied":true},
{"match_id":4,"version":1,"record":{"matchId":4,"version":1,"verdicts":[[32,{"result":3}],[33,{"result":2}],[35,{"result":3}],[36,{"result":2}],[38,{"result":3}],[39,{"result":2}]],"cancellations":[],"isOver":true,"finalScore":{"HomeScore":90,"AwayScore":100}},"is_applied":true}
]$rows$);
--
delete from sandbox_callbacks;
--
delete from sandbox_orders;
--
insert into sandbox_orders overriding system value select * from json_populate_recordset(null::sandbox_orders, $rows$[
{"reference":"ef1507b4-04cd-4228-b0c1-6160cc3cd808","state":"done","method":"skrill","amount":"300.00","currency":"EUR","voucher":null,"wallet":null},
{"reference":"8c773bee-b038-4967-a52f-a532a7ebc8cf","state":"done","method":"skrill","amount":"300.00","currency":"EUR","voucher":null,"wallet":null},
{"reference":"39c3f000-bd8f-404f-9d27-cf489eb2bab9","state":"hosted","method":"skrill","amount":"50.00","currency":"EUR","voucher":null,"wallet":null},
{"reference":"b7e9006f-6e8c-49d0-853c-114b0f42bbc7","state":"recalled","method":"banktransfer","amount":"50.00","currency":"EUR","voucher":null,"wallet":null},
{"reference":"48dccb06-0731-4843-92fe-bc959c5f525a","state":"done","method":"banktransfer","amount":"50.00","currency":"EUR","voucher":null,"wallet":null},
{"reference":"5eb07409-5c73-45c4-ba82-ac1df2b00285","state":"done","method":"x1","amount":"20.00","currency":"EUR","voucher":null,"wallet":"2e1bb380-03e0-41da-8a54-44697d8e604a"}
]$rows$);
--
delete from sandbox_wallets;
--
insert into sandbox_wallets overriding system value select * from json_populate_recordset(null::sandbox_wallets, $rows$[
{"id":"2e1bb380-03e0-41da-8a54-44697d8e604a","balance":48000}
]$rows$);
--
delete from sessions;
--
insert into sessions overriding system value select * from json_populate_recordset(null::sessions, $rows$[
{"token_hash":"cc2mZ5FmutpSaIWjvTxYAE9scuTYdjFVRDoqfTfrK-8","hub_key_hash":"ZqwBXILzg7nAZpaKuBmFB2HUjQgKgdojFpOGAnnHJJ8","user_id":4,"expires_at":"2027-01-24T19:33:37.242+00:00"},
{"token_hash":"DlG68AeWGdAe0bf3GV23mRzc6Eb7jXN6N1hLw-plBkg","hub_key_hash":"RZNY4RqKsAdTre7BQzDB34RUFPojQpVTdnXff8J4u3A","user_id":5,"expires_at":"2027-01-24T19:33:39.214+00:00"},
{"token_hash":"X7Hfq5LU05DnQzmzXq2Z29GvkfOhR3VbhtXnOjLzyXQ","hub_key_hash":"tBG9m1ncFfTvNUoa-xE27n6PLK98SXWQ0YDsCGxevV4","user_id":6,"expires_at":"2027-01-24T19:33:41.201+00:00"},
{"token_hash":"yKiRBKiOG7gQ7vWWAihNr-lyY_AlDMQHs5k3LiBcrVY","hub_key_hash":"aICMgQBJPsaXPjlQW-d1zke3ApRhMJkx1GvDBBMdW3c","user_id":7,"expires_at":"2027-01-24T19:33:42.599+00:00"},
{"token_hash":"HE_yVuW9VCj8I6K0NKxeX60PjZvqsDGu8lKSVaumX0w","hub_key_hash":"wkRg9FR-CVCYipqdU8hJJfS4ja6T0O-kdwEL_lHKe24","user_id":9,"expires_at":"2027-01-24T19:33:58.292+00:00"},
{"token_hash":"jLp-YrCZsrGLSP79b_ISb1fWPsse7UwZ1g5KiVMA2c8","hub_key_hash":"yXmIqs8GYt26JvBQz7V75CURl472T81hCOm-1RFiUFo","user_id":9,"expires_at":"2027-01-24T19:34:05.258+00:00"}
]$rows$);
--
delete from statement_entries;
--
insert into statement_entries overriding system value select * from json_populate_recordset(null::statement_entries, $rows$[
{"user_id":1,"transaction_id":1,"posted_at":"2026-12-25T19:33:24.189+00:00","kind":"play-money","amount":100000,"balance_after":100000,"kind_count":1,"kind_sum":100000,"bonus_amount":0,"bonus_balance_after":0},
{"user_id":4,"transaction_id":2,"posted_at":"2026-12-25T19:33:35.033+00:00","kind":"play-money","amount":100000,"balance_after":100000,"kind_count":1,"kind_sum":100000,"bonus_amount":0,"bonus_balance_after":0},
{"user_id":5,"transaction_id":3,"posted_at":"2026-12-25T19:33:38.343+00:00","kind":"play-money","amount":100000,"balance_after":100000,"kind_count":1,"kind_sum":100000,"bonus_amount":0,"bonus_balance_after":0},
{"user_id":6,"transaction_id":4,"posted_at":"2026-12-25T19:33:40.008+00:00","kind":"play-money","amount":100000,"balance_after":100000,"kind_count":1,"kind_sum":100000,"bonus_amount":0,"bonus_balance_after":0},
{"user_id":7,"transaction_id":5,"posted_at":"2026-12-25T19:33:41.58+00:00","kind":"play-money","amount":100000,"balance_after":100000,"kind_count":1,"kind_sum":100000,"bonus_amount":0,"bonus_balance_after":0},
{"user_id":9,"transaction_id":6,"posted_at":"2026-12-25T19:34:07.667+00:00","kind":"deposit","amount":30000,"balance_after":30000,"kind_count":1,"kind_sum":30000,"bonus_amount":0,"bonus_balance_after":0},
{"user_id":4,"transaction_id":7,"posted_at":"2026-12-25T19:34:09.696+00:00","kind":"deposit","amount":30000,"balance_after":130000,"kind_count":1,"kind_sum":30000,"bonus_amount":0,"bonus_balance_after":0},
{"user_id":4,"transaction_id":8,"posted_at":"2026-12-25T19:34:12.171+00:00","kind":"withdrawal-reserve","amount":-5000,"balance_after":125000,"kind_count":1,"kind_sum":-5000,"bonus_amount":0,"bonus_balance_after":0},
{"user_id":4,"transaction_id":9,"posted_at":"2026-12-25T19:34:13.822+00:00","kind":"withdrawal-reserve","amount":-5000,"balance_after":120000,"kind_count":2,"kind_sum":-10000,"bonus_amount":0,"bonus_balance_after":0},
{"user_id":4,"transaction_id":10,"posted_at":"2026-12-25T19:34:14.899+00:00","kind":"withdrawal-decision","amount":5000,"balance_after":125000,"kind_count":1,"kind_sum":5000,"bonus_amount":0,"bonus_balance_after":0},
{"user_id":4,"transaction_id":12,"posted_at":"2026-12-25T19:34:16.695+00:00","kind":"withdrawal-reserve","amount":-5000,"balance_after":120000,"kind_count":3,"kind_sum":-15000,"bonus_amount":0,"bonus_balance_after":0},
{"user_id":4,"transaction_id":13,"posted_at":"2026-12-25T19:34:19.102+00:00","kind":"transfer","amount":2000,"balance_after":122000,"kind_count":1,"kind_sum":2000,"bonus_amount":0,"bonus_balance_after":0},
{"user_id":4,"transaction_id":14,"posted_at":"2026-12-25T19:34:21.479+00:00","kind":"bet-stake","amount":-1000,"balance_after":121000,"kind_count":1,"kind_sum":-1000,"bonus_amount":0,"bonus_balance_after":0},
{"user_id":4,"transaction_id":15,"posted_at":"2026-12-25T19:34:25.228+00:00","kind":"bet-stake","amount":-300,"balance_after":120700,"kind_count":2,"kind_sum":-1300,"bonus_amount":0,"bonus_balance_after":0},
{"user_id":4,"transaction_id":16,"posted_at":"2026-12-25T19:34:26.292+00:00","kind":"bet-stake","amount":-1000,"balance_after":119700,"kind_count":3,"kind_sum":-2300,"bonus_amount":0,"bonus_balance_after":0},
{"user_id":4,"transaction_id":17,"posted_at":"2026-12-25T19:34:27.254+00:00","kind":"bet-stake","amount":-1000,"balance_after":118700,"kind_count":4,"kind_sum":-3300,"bonus_amount":0,"bonus_balance_after":0},
{"user_id":9,"transaction_id":18,"posted_at":"2026-12-25T19:34:28.198+00:00","kind":"bet-stake","amount":-1000,"balance_after":29000,"kind_count":1,"kind_sum":-1000,"bonus_amount":0,"bonus_balance_after":0},
{"user_id":4,"transaction_id":19,"posted_at":"2026-12-25T19:34:29.494+00:00","kind":"bet-stake","amount":-1000,"balance_after":117700,"kind_count":5,"kind_sum":-4300,"bonus_amount":0,"bonus_balance_after":0},
{"user_id":4,"transaction_id":20,"posted_at":"2026-12-25T19:34:30.612+00:00","kind":"cashout","amount":451,"balance_after":118151,"kind_count":1,"kind_sum":451,"bonus_amount":0,"bonus_balance_after":0},
{"user_id":7,"transaction_id":21,"posted_at":"2026-12-25T19:34:32.027+00:00","kind":"bet-stake","amount":-60000,"balance_after":40000,"kind_count":1,"kind_sum":-60000,"bonus_amount":0,"bonus_balance_after":0},
{"user_id":4,"transaction_id":22,"posted_at":"2026-12-25T19:34:34.271+00:00","kind":"bet-payout","amount":500,"balance_after":118651,"kind_count":1,"kind_sum":500,"bonus_amount":0,"bonus_balance_after":0},
{"user_id":9,"transaction_id":23,"posted_at":"2026-12-25T19:34:37.315+00:00","kind":"bet-payout","amount":2000,"balance_after":31000,"kind_count":1,"kind_sum":2000,"bonus_amount":0,"bonus_balance_after":0},
{"user_id":4,"transaction_id":24,"posted_at":"2026-12-25T19:34:40.037+00:00","kind":"bonus-grant","amount":0,"balance_after":118651,"kind_count":1,"kind_sum":200,"bonus_amount":200,"bonus_balance_after":200},
{"user_id":4,"transaction_id":25,"posted_at":"2026-12-25T19:34:46.831+00:00","kind":"casino-stake","amount":-2000,"balance_after":116651,"kind_count":1,"kind_sum":-2000,"bonus_amount":0,"bonus_balance_after":200},
{"user_id":4,"transaction_id":26,"posted_at":"2026-12-25T19:34:48.216+00:00","kind":"casino-payout","amount":2000,"balance_after":118651,"kind_count":1,"kind_sum":2000,"bonus_amount":0,"bonus_balance_after":200},
{"user_id":4,"transaction_id":27,"posted_at":"2026-12-25T19:34:48.216+00:00","kind":"bonus-release","amount":200,"balance_after":118851,"kind_count":1,"kind_sum":0,"bonus_amount":-200,"bonus_balance_after":0},
{"user_id":4,"transaction_id":28,"posted_at":"2026-12-25T19:34:48.216+00:00","kind":"bonus-grant","amount":0,"balance_after":118851,"kind_count":2,"kind_sum":2200,"bonus_amount":2000,"bonus_balance_after":2000},
{"user_id":4,"transaction_id":29,"posted_at":"2026-12-25T19:34:48.216+00:00","kind":"casino-jackpot","amount":106,"balance_after":118957,"kind_count":1,"kind_sum":106,"bonus_amount":0,"bonus_balance_after":2000},
{"user_id":4,"transaction_id":31,"posted_at":"2026-12-25T19:34:51.533+00:00","kind":"casino-stake","amount":-100,"balance_after":118857,"kind_count":2,"kind_sum":-2100,"bonus_amount":0,"bonus_balance_after":2000},
{"user_id":4,"transaction_id":32,"posted_at":"2026-12-25T19:34:56.266+00:00","kind":"live-casino-stake","amount":-100,"balance_after":118757,"kind_count":1,"kind_sum":-100,"bonus_amount":0,"bonus_balance_after":2000},
{"user_id":4,"transaction_id":33,"posted_at":"2026-12-25T19:35:06.714+00:00","kind":"live-casino-payout","amount":200,"balance_after":118957,"kind_count":1,"kind_sum":200,"bonus_amount":0,"bonus_balance_after":2000},
{"user_id":4,"transaction_id":34,"posted_at":"2026-12-25T19:35:06.714+00:00","kind":"live-casino-jackpot","amount":198,"balance_after":119155,"kind_count":1,"kind_sum":198,"bonus_amount":0,"bonus_balance_after":2000}
]$rows$);
--
delete from studio_commands;
--
insert into studio_commands overriding system value select * from json_populate_recordset(null::studio_commands, $rows$[
{"player":"b609d1bf-6c77-40c8-b456-82385959cb6f","request_id":"f42f3a51-a171-4086-9234-6c49530a2944","fingerprint":"61yzHjDpgpekcQ5rmRjbVNzdLZIn_LHB3toNCbQw-ik","answer":{"ok":true,"value":{"Id":"05d8684b-bf2d-4246-af78-215980accaec","StartedAt":"2026-12-25T19:34:47.454Z","Status":"paying","Bets":{"red":"10.00","black":"10.00"},"Moves":[],"Stake":"20.00","IsFreeSpin":false,"View":22,"Choices":{},"Payout":"20.00","CappedAt":null,"SeedHash":"9bfa31dff209f4c844f7837fe209260ac96deb5cb2264b6eced089ddd6e5c0f8","ClientSeed":"mine","ServerSeed":"32f20b5e5b3710e1152096046d9833f1d62f51676a76013bfff55b94446f81f3"}},"answered_at":"2026-12-25T19:34:47.639+00:00"},
{"player":"b609d1bf-6c77-40c8-b456-82385959cb6f","request_id":"c08e07d4-1248-4e17-82bb-90ab6cfa567c","fingerprint":"t7AA2BUxcBSC1J_AIipBLgcampqbKAYCGQ5ukRc1DOw","answer":{"ok":true,"value":{"Id":"8cb14096-0e5c-49c5-b406-c27f20f4b985","StartedAt":"2026-12-25T19:34:52.061Z","Status":"open","Bets":{"hand":"1.00"},"Moves":[],"Stake":"1.00","IsFreeSpin":false,"View":{"cards":["JH","AS","JD","6C","KS"],"held":null},"Choices":{"hold-none":"0.00","hold-1":"0.00","hold-2":"0.00","hold-1-2":"0.00","hold-3":"0.00","hold-1-3":"0.00","hold-2-3":"0.00","hold-1-2-3":"0.00","hold-4":"0.00","hold-1-4":"0.00","hold-2-4":"0.00","hold-1-2-4":"0.00","hold-3-4":"0.00","hold-1-3-4":"0.00","hold-2-3-4":"0.00","hold-1-2-3-4":"0.00","hold-5":"0.00","hold-1-5":"0.00","hold-2-5":"0.00","hold-1-2-5":"0.00","hold-3-5":"0.00","hold-1-3-5":"0.00","hold-2-3-5":"0.00","hold-1-2-3-5":"0.00","hold-4-5":"0.00","hold-1-4-5":"0.00","hold-2-4-5":"0.00","hold-1-2-4-5":"0.00","hold-3-4-5":"0.00","hold-1-3-4-5":"0.00","hold-2-3-4-5":"0.00","hold-1-2-3-4-5":"0.00"},"Payout":null,"CappedAt":null,"SeedHash":"c15d324f14bbd56315e7b1882ae4b40dc053a023b432a7bc4a3938956a0139a5","ClientSeed":"mine","ServerSeed":null}},"answered_at":"2026-12-25T19:34:52.143+00:00"},
{"player":"b609d1bf-6c77-40c8-b456-82385959cb6f","request_id":"7a7b6688-3240-472c-8656-126cc73775ad","fingerprint":"wo28VxAVKLFydqanAjVZZWlvSdMMW_6KDulwprXyBrA","answer":{"ok":true,"value":{"Id":"7bb21460-3d01-438b-adfe-a4c9805f0356","StartedAt":"2026-12-25T19:34:57.236Z","Status":"open","Bets":{"red":"1.00"},"Moves":[],"Stake":"1.00","IsFreeSpin":false,"View":null,"Choices":{},"Payout":null,"CappedAt":null,"SeedHash":"de80c9b6ee438d6becfd7238070f9711127493131cb0d51d7f4228fb5a0d3368","ClientSeed":"3fd30542fe3f61b1","ServerSeed":null}},"answered_at":"2026-12-25T19:34:57.52+00:00"}
]$rows$);
--
delete from studio_dues;
--
delete from studio_rounds;
--
insert into studio_rounds overriding system value select * from json_populate_recordset(null::studio_rounds, $rows$[
{"id":"05d8684b-bf2d-4246-af78-215980accaec","serial":1,"player":"b609d1bf-6c77-40c8-b456-82385959cb6f","game":"roulette","currency":"EUR","is_demo":false,"is_free_spin":false,"server_seed":"32f20b5e5b3710e1152096046d9833f1d62f51676a76013bfff55b94446f81f3","client_seed":"mine","bets":{"red":"10.00","black":"10.00"},"moves":[],"stake":2000,"shown":{"View":22,"Choices":{}},"payout":2000,"capped_at":null,"started_at":"2026-12-25T19:34:47.454+00:00","abandoned_at":null},
{"id":"8cb14096-0e5c-49c5-b406-c27f20f4b985","serial":2,"player":"b609d1bf-6c77-40c8-b456-82385959cb6f","game":"video-poker","currency":"EUR","is_demo":false,"is_free_spin":false,"server_seed":"692b01adf112de7baa3bc79c1ab276981467dc42d38b8a4eefb803cea99a630f","client_seed":"mine","bets":{"hand":"1.00"},"moves":[],"stake":100,"shown":{"View":{"cards":["JH","AS","JD","6C","KS"],"held":null},"Choices":{"hold-none":"0.00","hold-1":"0.00","hold-2":"0.00","hold-1-2":"0.00","hold-3":"0.00","hold-1-3":"0.00","hold-2-3":"0.00","hold-1-2-3":"0.00","hold-4":"0.00","hold-1-4":"0.00","hold-2-4":"0.00","hold-1-2-4":"0.00","hold-3-4":"0.00","hold-1-3-4":"0.00","hold-2-3-4":"0.00","hold-1-2-3-4":"0.00","hold-5":"0.00","hold-1-5":"0.00","hold-2-5":"0.00","hold-1-2-5":"0.00","hold-3-5":"0.00","hold-1-3-5":"0.00","hold-2-3-5":"0.00","hold-1-2-3-5":"0.00","hold-4-5":"0.00","hold-1-4-5":"0.00","hold-2-4-5":"0.00","hold-1-2-4-5":"0.00","hold-3-4-5":"0.00","hold-1-3-4-5":"0.00","hold-2-3-4-5":"0.00","hold-1-2-3-4-5":"0.00"}},"payout":null,"capped_at":null,"started_at":"2026-12-25T19:34:52.061+00:00","abandoned_at":"2026-12-25T20:04:52.061+00:00"},
{"id":"7bb21460-3d01-438b-adfe-a4c9805f0356","serial":3,"player":"b609d1bf-6c77-40c8-b456-82385959cb6f","game":"roulette-live","currency":"EUR","is_demo":false,"is_free_spin":false,"server_seed":"f9bd73e9fba844995d31c1c350c3414025cd106e39c0941196cf478544ba3660","client_seed":"3fd30542fe3f61b1","bets":{"red":"1.00"},"moves":[],"stake":100,"shown":{"View":14,"Choices":{}},"payout":200,"capped_at":null,"started_at":"2026-12-25T19:34:57.236+00:00","abandoned_at":null}
]$rows$);
--
delete from studio_seats;
--
insert into studio_seats overriding system value select * from json_populate_recordset(null::studio_seats, $rows$[
{"player":"b609d1bf-6c77-40c8-b456-82385959cb6f","game":"roulette","is_demo":false,"next_seed":"79fbdc7d9f5a998f54a2dee0b2b0b880219ef553c4ea516d1823d99174631b24","seeded_at":"2026-12-25T19:34:47.454+00:00"},
{"player":"b609d1bf-6c77-40c8-b456-82385959cb6f","game":"video-poker","is_demo":false,"next_seed":"d9a546a19c69e633ac09091ab36bf4d7efb425ef7fd43a3aed18f09928867c98","seeded_at":"2026-12-25T19:34:52.061+00:00"}
]$rows$);
--
delete from studio_table_rounds;
--
insert into studio_table_rounds overriding system value select * from json_populate_recordset(null::studio_table_rounds, $rows$[
{"id":1,"game":"roulette-live","phase":"result","server_seed":"f9bd73e9fba844995d31c1c350c3414025cd106e39c0941196cf478544ba3660","client_seed":"3fd30542fe3f61b1","result":14,"started_at":"2026-12-25T19:35:06.068+00:00","due_at":"2026-12-25T19:35:06.168+00:00"}
]$rows$);
--
delete from studio_table_seats;
--
insert into studio_table_seats overriding system value select * from json_populate_recordset(null::studio_table_seats, $rows$[
{"round_id":"7bb21460-3d01-438b-adfe-a4c9805f0356","table_round":1,"place":1,"display_name":"84***"}
]$rows$);
--
delete from users;
--
insert into users overriding system value select * from json_populate_recordset(null::users, $rows$[
{"id":1,"user_name":"player@example.com","password_hash":"scrypt$32768$8$3$9HLhYqGnhAPzj2P9iuctOg==$h4y5fFQaHzqGu3pWDJFqfbDeZN72Ed9ORqr/SSpQe7A=","user_type":0,"is_staff":false,"is_demo":true,"is_locked":false,"currency":"EUR","odds_change_policy":1,"balance_version":1,"shown_name":null,"email":"player@example.com","country":"IE","first_name":null,"last_name":null,"gender":null,"birth_date":null,"personal_id":null,"phone":null,"address":null,"city":null,"postal_code":null,"allows_email":false,"btag":null,"registered_at":null,"verification_status":0,"favorite_tournaments":[],"gambling_limits":[],"timed_out_until":null,"excluded_until":null,"closed_at":null,"reality_check_minutes":null,"locked_by":null,"locked_as":null,"language":null,"settings":null},
{"id":2,"user_name":"agent@example.com","password_hash":"scrypt$32768$8$3$9HLhYqGnhAPzj2P9iuctOg==$h4y5fFQaHzqGu3pWDJFqfbDeZN72Ed9ORqr/SSpQe7A=","user_type":1,"is_staff":false,"is_demo":true,"is_locked":false,"currency":"EUR","odds_change_policy":1,"balance_version":0,"shown_name":null,"email":"agent@example.com","country":"IE","first_name":null,"last_name":null,"gender":null,"birth_date":null,"personal_id":null,"phone":null,"address":null,"city":null,"postal_code":null,"allows_email":false,"btag":null,"registered_at":null,"verification_status":0,"favorite_tournaments":[],"gambling_limits":[],"timed_out_until":null,"excluded_until":null,"closed_at":null,"reality_check_minutes":null,"locked_by":null,"locked_as":null,"language":null,"settings":null},
{"id":3,"user_name":"trader@example.com","password_hash":"scrypt$32768$8$3$9HLhYqGnhAPzj2P9iuctOg==$h4y5fFQaHzqGu3pWDJFqfbDeZN72Ed9ORqr/SSpQe7A=","user_type":0,"is_staff":true,"is_demo":true,"is_locked":false,"currency":"EUR","odds_change_policy":1,"balance_version":0,"shown_name":null,"email":"trader@example.com","country":"IE","first_name":null,"last_name":null,"gender":null,"birth_date":null,"personal_id":null,"phone":null,"address":null,"city":null,"postal_code":null,"allows_email":false,"btag":null,"registered_at":null,"verification_status":0,"favorite_tournaments":[],"gambling_limits":[],"timed_out_until":null,"excluded_until":null,"closed_at":null,"reality_check_minutes":null,"locked_by":null,"locked_as":null,"language":null,"settings":null},
{"id":5,"user_name":"1f6bf2f7@example.com","password_hash":"scrypt$16$1$1$$8yieS2PtZ6gsW3o/TeNP+w1AjWksXQK7fus1D0tJZ1w=","user_type":0,"is_staff":true,"is_demo":false,"is_locked":false,"currency":"EUR","odds_change_policy":1,"balance_version":1,"shown_name":null,"email":"1f6bf2f7@example.com","country":"IE","first_name":null,"last_name":null,"gender":null,"birth_date":null,"personal_id":null,"phone":null,"address":null,"city":null,"postal_code":null,"allows_email":false,"btag":null,"registered_at":null,"verification_status":0,"favorite_tournaments":[],"gambling_limits":[],"timed_out_until":null,"excluded_until":null,"closed_at":null,"reality_check_minutes":null,"locked_by":null,"locked_as":null,"language":null,"settings":null},
{"id":6,"user_name":"bb98dc86@example.com","password_hash":"scrypt$16$1$1$$8yieS2PtZ6gsW3o/TeNP+w1AjWksXQK7fus1D0tJZ1w=","user_type":2,"is_staff":false,"is_demo":false,"is_locked":false,"currency":"EUR","odds_change_policy":1,"balance_version":1,"shown_name":null,"email":"bb98dc86@example.com","country":"IE","first_name":null,"last_name":null,"gender":null,"birth_date":null,"personal_id":null,"phone":null,"address":null,"city":null,"postal_code":null,"allows_email":false,"btag":null,"registered_at":null,"verification_status":0,"favorite_tournaments":[],"gambling_limits":[],"timed_out_until":null,"excluded_until":null,"closed_at":null,"reality_check_minutes":null,"locked_by":null,"locked_as":null,"language":null,"settings":null},
{"id":8,"user_name":"b66201de","password_hash":"scrypt$32768$8$3$1IuC65dvYq/MZmLtXnsEnw==$o24AF6kbFaS4VG7t25UsPygS7+5ea3/0LvlVx5oeKf8=","user_type":1,"is_staff":false,"is_demo":false,"is_locked":true,"currency":"EUR","odds_change_policy":1,"balance_version":0,"shown_name":"b66201de","email":"b66201de@example.com","country":"IE","first_name":"Zoë","last_name":"Mills","gender":null,"birth_date":"1990-03-09","personal_id":null,"phone":null,"address":null,"city":null,"postal_code":null,"allows_email":false,"btag":null,"registered_at":"2026-12-25T19:33:43.353+00:00","verification_status":0,"favorite_tournaments":[],"gambling_limits":[],"timed_out_until":null,"excluded_until":null,"closed_at":null,"reality_check_minutes":null,"locked_by":6,"locked_as":"agent","language":null,"settings":null},
{"id":4,"user_name":"8476638e@example.com","password_hash":"scrypt$16$1$1$$8yieS2PtZ6gsW3o/TeNP+w1AjWksXQK7fus1D0tJZ1w=","user_type":0,"is_staff":false,"is_demo":false,"is_locked":false,"currency":"EUR","odds_change_policy":1,"balance_version":21,"shown_name":null,"email":"8476638e@example.com","country":"IE","first_name":"Zoë","last_name":"O’Néill","gender":"Female","birth_date":"1990-03-09","personal_id":null,"phone":null,"address":"세종대로 110","city":"서울","postal_code":null,"allows_email":false,"btag":null,"registered_at":null,"verification_status":1,"favorite_tournaments":[1],"gambling_limits":[{"kind":"deposit","period":"day","minor":"500000"}],"timed_out_until":null,"excluded_until":null,"closed_at":null,"reality_check_minutes":null,"locked_by":null,"locked_as":null,"language":null,"settings":null},
{"id":7,"user_name":"c1b65004@example.com","password_hash":"scrypt$16$1$1$$8yieS2PtZ6gsW3o/TeNP+w1AjWksXQK7fus1D0tJZ1w=","user_type":0,"is_staff":false,"is_demo":false,"is_locked":false,"currency":"EUR","odds_change_policy":1,"balance_version":2,"shown_name":null,"email":"c1b65004@example.com","country":"IE","first_name":null,"last_name":null,"gender":null,"birth_date":null,"personal_id":null,"phone":null,"address":null,"city":null,"postal_code":null,"allows_email":false,"btag":null,"registered_at":null,"verification_status":0,"favorite_tournaments":[],"gambling_limits":[],"timed_out_until":null,"excluded_until":null,"closed_at":null,"reality_check_minutes":null,"locked_by":null,"locked_as":null,"language":null,"settings":null},
{"id":9,"user_name":"6591d341","password_hash":"scrypt$32768$8$3$u/kn7d49uuM+rTi1A0uJOg==$ZXr6c2X3qvjQsb2ZBCUHrmqzhLXwMm6DJO3lcb0pWnM=","user_type":0,"is_staff":false,"is_demo":false,"is_locked":false,"currency":"EUR","odds_change_policy":1,"balance_version":3,"shown_name":"6591d341","email":"6591d341@example.com","country":"IE","first_name":"Zoë","last_name":"O’Néill","gender":"Female","birth_date":"1990-03-09","personal_id":null,"phone":null,"address":"세종대로 110","city":"서울","postal_code":null,"allows_email":false,"btag":"a3955e025f","registered_at":"2026-12-25T19:33:50.921+00:00","verification_status":0,"favorite_tournaments":[],"gambling_limits":[],"timed_out_until":null,"excluded_until":null,"closed_at":null,"reality_check_minutes":null,"locked_by":null,"locked_as":null,"language":null,"settings":null}
]$rows$);
--
select setval('accounts_id_seq', 45);
--
select setval('agent_terms_id_seq', 3);
--
select setval('audit_log_id_seq', 7);
--
select setval('bets_id_seq', 8);
--
select setval('bonuses_id_seq', 6);
--
select setval('cashouts_id_seq', 1);
--
select setval('documents_id_seq', 1);
--
select setval('free_bets_id_seq', 2);
--
select setval('game_rounds_id_seq', 3);
--
select setval('game_transactions_id_seq', 5);
--
select setval('jackpot_wins_id_seq', 2);
--
select setval('ledger_transactions_id_seq', 35);
--
select setval('logins_id_seq', 7);
--
select setval('messages_id_seq', 9);
--
select setval('payments_id_seq', 7);
--
select setval('sandbox_callbacks_id_seq', 5);
--
select setval('studio_dues_serial_seq', 5);
--
select setval('studio_rounds_serial_seq', 3);
--
select setval('studio_table_rounds_id_seq', 1);
--
select setval('users_id_seq', 9);
--
reset session_replication_role;
--
