import type { FeedFigures } from '#contract/diagnostics.ts';
import type { Engine } from '#worker/engine.ts';

export function feedFigures({ replica, meter, eventLog }: Engine): FeedFigures {
  const { model, state, subscriptions } = replica;
  const channels = [...model.channels.values()];

  return {
    ...meter.read(),
    state,
    resyncs: subscriptions.resyncs,
    channels: {
      lists: channels.filter(({ type }) => type === 'list').length,
      books: channels.filter(({ type }) => type === 'book').length,
      unsynced: channels.filter(({ isSynced }) => !isSynced).length,
    },
    matches: model.matches.size,
    prices: model.odds.size,
    logSpanMs: eventLog.spanMs,
  };
}

/** Null where the browser will not say: on plain HTTP, or with storage denied. */
export async function storedBytes(): Promise<number | null> {
  const estimate = await navigator.storage?.estimate?.().catch(() => null);

  return estimate?.usage ?? null;
}
