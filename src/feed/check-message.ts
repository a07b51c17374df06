// A message that the fold would take without throwing, but with no effect or the wrong one, is the dangerous kind:
// its sequence number counts, so nothing else shows that a change was lost.

import type { FeedEvent } from '#contract/feed-events.ts';
import type { Batch, Resumed, SnapshotPart } from '#contract/hub.ts';
import type { MarketState } from '#contract/market.ts';
import { demand, isText } from './well-formed.ts';

const { isInteger } = Number;

export function checkMessage(target: string, message: Batch | SnapshotPart | Resumed): void {
  demand(isInteger(message[1]) && isInteger(message[2]), 'position');

  if (target === 'Feed') {
    const { 3: prices, 4: events } = message as Batch;
    demand(arePrices(prices), 'prices');
    // A hub in C# sends null for an argument that it leaves out.
    if (events !== undefined && events !== null) checkEvents(events);
  } else if (target === 'Snapshot') {
    const [, , , part, parts, events] = message as SnapshotPart;
    demand(isInteger(part) && isInteger(parts) && part >= 0 && part < parts, 'part');
    checkEvents(events);
  } else {
    demand(target === 'Resumed', 'message');
  }
}

function arePrices(prices: readonly number[]): boolean {
  if (!Array.isArray(prices) || prices.length % 2 !== 0) return false;
  for (let index = 0; index < prices.length; index += 1) if (!isInteger(prices[index])) return false;

  return true;
}

function checkEvents(events: readonly FeedEvent[]): void {
  demand(Array.isArray(events) && events.every(hasItsFields), 'event');
}

/** Matches, markets and incidents are checked where the fold takes them in. */
function hasItsFields(event: FeedEvent): boolean {
  switch (event.Kind) {
    case 'MatchInfoUpdate':
      return isInteger(event.MatchID) && isInteger(event.Version);
    case 'MatchRemove':
      return isInteger(event.MatchID);
    case 'InitPreviewMarkets':
    case 'InitAlternativeMarkets':
      return (
        typeof event.IsSuspended === 'boolean' && Array.isArray(event.Markets) && event.Markets.every(isState)
      );
    case 'Suspension':
      return typeof event.IsSuspended === 'boolean';
    case 'IncidentUpdate':
      return isInteger(event.From);
    case 'MarketUpdate':
      return isState(event.Market);
    case 'MarketState':
      return isInteger(event.MarketID) && isState(event);
    case 'Settlement':
      return (
        isInteger(event.MarketID) && event.Results.every(([id, result]) => isInteger(id) && isInteger(result))
      );
    case 'MarketRemove':
    case 'SettlementRollback':
      return isInteger(event.MarketID);
    default:
      return isText(event.Kind);
  }
}

function isState({ Status, Lock, BetDelayMs }: MarketState): boolean {
  return isText(Status) && (Lock === null || isText(Lock)) && isInteger(BetDelayMs);
}
