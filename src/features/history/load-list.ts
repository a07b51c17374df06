import { load } from '#client/http.ts';
import type { Payment } from '#contract/routes/cashier.ts';
import type { GameRound, StatementEntry } from '#contract/routes/history.ts';
import type { Ticket } from '#contract/routes/tickets.ts';
import type { HistoryList } from './lists.ts';
import type { Range } from './periods.ts';

export interface ListQuery extends Range {
  readonly type?: string;
  readonly sportTypesIds?: string;
  readonly Page?: number;
  readonly PageSize?: number;
  readonly Before?: number;
}

export type ListPage = { readonly Page: number; readonly PageSize: number; readonly TotalRecords: number } & (
  | { readonly shape: 'tickets'; readonly Items: readonly Ticket[] }
  | { readonly shape: 'entries'; readonly Items: readonly StatementEntry[] }
  | { readonly shape: 'rounds'; readonly Items: readonly GameRound[] }
  | { readonly shape: 'payments'; readonly Items: readonly Payment[] }
);

export async function loadList(list: HistoryList, query: ListQuery): Promise<ListPage> {
  // Every list takes these, and its `type` is one of its own options.
  const input: Range = query;

  switch (list.shape) {
    case 'tickets':
      return { shape: list.shape, ...(await load(list.route, input)) };
    case 'entries':
      return { shape: list.shape, ...(await load(list.route, input)) };
    case 'rounds': {
      const type = query.type ?? list.products.join();
      return { shape: list.shape, ...(await load('GET /api/profile/history/rounds', { ...input, type })) };
    }
    case 'payments':
      return { shape: list.shape, ...(await load(list.route, input)) };
  }
}
