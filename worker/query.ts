import type { Queries, QueryName } from '#contract/worker.ts';

/** What a query's answer can depend on, besides the connection. A price channel's name is a topic too. */
export const Topic = {
  status: 'status',
  index: 'index',
  match: (matchId: number): string => `match:${matchId}`,
  markets: (matchId: number): string => `markets:${matchId}`,
};

export interface Query<Value = unknown> {
  /** The price channels that must be subscribed while the query is watched. */
  readonly channels?: readonly string[];
  readonly topics: readonly string[];
  answer(): Value;
  /** Where comparing the answers' JSON would be too slow. */
  isSame?(before: Value, after: Value): boolean;
  /** Called when the page stops watching. */
  stop?(): void;
}

export type QueryTable = {
  [Name in QueryName]: (...parameters: Parameters<Queries[Name]>) => Query<ReturnType<Queries[Name]>>;
};
