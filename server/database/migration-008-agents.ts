export const AGENTS: readonly string[] = [
  // An agent at the top of a tree has no parent, and a player has no tag.
  `create table agent_members (
    user_id bigint primary key references users,
    parent_id bigint references agent_members,
    tag text unique,
    joined_at timestamptz not null
  )`,
  'create index agent_members_by_parent on agent_members (parent_id, user_id)',
  // A change is a new row, so that it never reaches back to earlier play.
  `create table agent_terms (
    id bigint generated always as identity primary key,
    user_id bigint not null references agent_members,
    starts_at timestamptz not null,
    rates json not null
  )`,
  'create index agent_terms_by_user on agent_terms (user_id, id)',
  'create index plays_by_user on plays (user_id, settled_at)',
  'create index users_by_birth_date on users (birth_date)',
];
