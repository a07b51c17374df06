import type { FeedEvent } from '#contract/feed-events.ts';
import type { SnapshotPart } from '#contract/hub.ts';
import type { Market } from '#contract/market.ts';
import type { Incident, Match } from '#contract/match.ts';
import type { Book, Channel, FeedModel, HeldMarket } from './model.ts';
import { compareMatches } from './order.ts';

/** About two screens of rows, so that the first part can be painted while the rest is on its way. */
const MATCHES_PER_PART = 40;

/** The messages that give an empty channel this one's state. */
export function snapshotOf(model: FeedModel, channel: Channel): SnapshotPart[] {
  const parts = partsOf(model, channel);

  return parts.map((events, part) => [
    channel.name,
    channel.epoch,
    channel.sequence,
    part,
    parts.length,
    events,
  ]);
}

export function insertEvent(match: Match): FeedEvent {
  return { Kind: match.IsOutright ? 'OutrightInsert' : 'MatchInsert', Match: match };
}

export function initEvent(
  kind: Book['kind'],
  isSuspended: boolean,
  markets: readonly Market[],
  incidents: readonly Incident[] = [],
): FeedEvent {
  const Kind = kind === 'preview' ? 'InitPreviewMarkets' : 'InitAlternativeMarkets';

  return {
    Kind,
    IsSuspended: isSuspended,
    Markets: markets,
    ...(incidents.length > 0 && { Incidents: incidents }),
  };
}

function partsOf(model: FeedModel, channel: Channel): FeedEvent[][] {
  if (channel.type === 'directory') {
    return [[{ Kind: 'DirectoryUpdate', Sources: channel.sources, Lists: channel.lists }]];
  }
  if (channel.type === 'book') {
    const markets = [...channel.markets.values()].map(plainMarket);
    return [[initEvent(channel.kind, channel.isSuspended, markets, channel.incidents)]];
  }

  const matches = [...channel.matchIds].flatMap((matchId) => model.matches.get(matchId) ?? []);
  const events = matches.sort(compareMatches).map(insertEvent);
  const length = Math.max(1, Math.ceil(events.length / MATCHES_PER_PART));

  return Array.from({ length }, (_, part) =>
    events.slice(part * MATCHES_PER_PART, (part + 1) * MATCHES_PER_PART),
  );
}

function plainMarket({ book, odds, ...market }: HeldMarket): Market {
  return { ...market, Odds: odds.map((odd) => odd.toPlain()) };
}
