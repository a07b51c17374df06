// A message that the fold would take without throwing, but with no effect or the wrong one, is the dangerous kind:
// its sequence number counts, so nothing else shows that a change was lost.

import type { Batch, Resumed, SnapshotPart } from '#contract/hub.ts';
import { areEvents } from './event-shapes.ts';
import { demand } from './well-formed.ts';

const { isInteger } = Number;

export function checkMessage(target: string, message: Batch | SnapshotPart | Resumed): void {
  demand(isInteger(message[1]) && isInteger(message[2]), 'position');

  if (target === 'Feed') {
    const { 3: prices, 4: events } = message as Batch;
    demand(arePrices(prices), 'prices');
    demand(events === undefined || areEvents(events), 'event');
  } else if (target === 'Snapshot') {
    const [, , , part, parts, events] = message as SnapshotPart;
    demand(isInteger(part) && isInteger(parts) && part >= 0 && part < parts, 'part');
    demand(areEvents(events), 'event');
  } else {
    demand(target === 'Resumed', 'message');
  }
}

function arePrices(prices: readonly number[]): boolean {
  if (!Array.isArray(prices) || prices.length % 2 !== 0) return false;
  for (let index = 0; index < prices.length; index += 1) if (!isInteger(prices[index])) return false;

  return true;
}
