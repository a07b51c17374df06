import type { MatchInfo } from '#contract/match.ts';

/** Null unless the stream is on the web: a `javascript:` or `data:` address from a feed must never reach a frame. */
export function streamAddress({ StreamUrl }: Pick<MatchInfo, 'StreamUrl'>, pageUrl: string): URL | null {
  if (!StreamUrl) return null;

  try {
    const address = new URL(StreamUrl, new URL(pageUrl).origin);
    return address.protocol === 'https:' || address.protocol === 'http:' ? address : null;
  } catch {
    return null;
  }
}
