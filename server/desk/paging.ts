import { sql as raw, type SelectQueryBuilder } from 'kysely';
import type { Tables } from '#server/database/tables.ts';

export interface Page {
  readonly Page: number;
  readonly PageSize: number;
}

export function pageOf<Table extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, Table, Row>,
  { Page, PageSize }: Page,
) {
  return query
    .limit(PageSize)
    .offset((Page - 1) * PageSize)
    .execute();
}

export async function countOf<Table extends keyof Tables>(
  query: SelectQueryBuilder<Tables, Table, object>,
): Promise<number> {
  const { count } = await query
    .select(raw`count(*)`.as('count'))
    .$castTo<{ count: number }>()
    .executeTakeFirstOrThrow();

  return count;
}
