import { BOOK_KINDS, type BookKind, bookChannel } from '#contract/channels.ts';
import type { Match } from '#contract/match.ts';
import { type QueryKey, queryKey } from '#contract/worker.ts';

/**
 * A query that keeps the worker subscribed to a book, and that no price change answers anew. The leading space
 * keeps it apart from the page's own watch of the same query.
 */
export function holdingKey(matchId: number, book: BookKind): QueryKey {
  return ` ${book === 'preview' ? queryKey('markets', matchId, 'preview') : queryKey('incidents', matchId)}`;
}

export function booksOf(matches: readonly Match[]): { readonly channel: string; readonly key: QueryKey }[] {
  return matches.flatMap(({ ID }) =>
    BOOK_KINDS.map((kind) => ({ channel: bookChannel(kind, ID), key: holdingKey(ID, kind) })),
  );
}
