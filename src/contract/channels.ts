/** Names the feed sources, with their health, and the lists that exist. */
export const DIRECTORY_CHANNEL = 'directory';

export const LIST_KINDS = ['live', 'prematch', 'outrights'] as const;
export type ListKind = (typeof LIST_KINDS)[number];

/** A match's markets are split in two: the few that lists show, and the rest. */
export type BookKind = 'preview' | 'alternative';
export const BOOK_KINDS: readonly BookKind[] = ['preview', 'alternative'];

export type ChannelAddress =
  | { readonly type: 'directory' }
  | { readonly type: 'list'; readonly kind: ListKind; readonly sport: string }
  | { readonly type: 'book'; readonly kind: BookKind; readonly matchId: number };

export function listChannel(kind: ListKind, sport: string): string {
  return `${kind}:${sport}`;
}

/** The name is short because every price message repeats it. */
export function bookChannel(kind: BookKind, matchId: number): string {
  return `${kind === 'preview' ? 'p' : 'a'}:${matchId}`;
}

export function parseChannel(channel: string): ChannelAddress | null {
  if (channel === DIRECTORY_CHANNEL) return { type: 'directory' };

  const [, prefix, subject = ''] = /^([a-z]+):([a-z0-9-]{1,40})$/.exec(channel) ?? [];
  if (prefix === 'p' || prefix === 'a') {
    const kind = prefix === 'p' ? 'preview' : 'alternative';
    return /^[1-9]\d{0,14}$/.test(subject) ? { type: 'book', kind, matchId: Number(subject) } : null;
  }

  const kind = LIST_KINDS.find((known) => known === prefix);
  return kind ? { type: 'list', kind, sport: subject } : null;
}
