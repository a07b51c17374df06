// The id names this database's keys in Redis, so that two sites may share one Redis.
export const CLUSTER: readonly string[] = [
  'alter table leader_state add column cluster_id uuid not null default gen_random_uuid()',
];
