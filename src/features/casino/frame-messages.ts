import { boardChannel, boardOf } from '#contract/boards.ts';

const SIGNALS = [
  'pitchside:expired',
  'pitchside:deposit',
  'pitchside:close',
  'pitchside:hold',
  'pitchside:release',
] as const;

export type FrameMessage =
  { readonly type: 'pitchside:watch'; readonly board: string } | { readonly type: (typeof SIGNALS)[number] };

/** A game is another party's code, and may post anything. Null for what is not meant for the site. */
export function readFrameMessage(data: unknown): FrameMessage | null {
  const { type, board } = Object(data) as Record<string, unknown>;
  if (type === 'pitchside:watch')
    return typeof board === 'string' && boardOf(boardChannel(board)) ? { type, board } : null;

  const signal = SIGNALS.find((known) => known === type);
  return signal ? { type: signal } : null;
}

/** Null unless it is a web address: another kind could run a script, or show a file. */
export function frameUrl(url: string, backendUrl: string): string | null {
  try {
    const { href, protocol } = new URL(url, backendUrl);
    return url && ['http:', 'https:'].includes(protocol) ? href : null;
  } catch {
    return null;
  }
}
