import type { Batch } from '#contract/hub.ts';
import type { Venue } from '../load/stage.ts';
import type { Publication } from '../load/stage-process.ts';
import { stockConnection, subscribe } from '../stock-client.ts';

/**
 * Notes when these channels' batches are published, until the returned function is called. Somebody else's hub
 * shows only when they reach a second client, so its own delay goes uncounted.
 */
export async function notePublications(
  { stage, hubUrl }: Venue,
  channels: readonly string[],
): Promise<() => Promise<Publication[]>> {
  if (stage) {
    await stage.notePublications(channels);
    return () => stage.notePublications([]);
  }

  const noted: Publication[] = [];
  const connection = stockConnection(hubUrl);
  connection.on('Feed', (...[channel, , sequence, prices]: Batch) => {
    noted.push([Date.now(), channel, sequence, prices]);
  });
  await connection.start();
  subscribe(connection, channels);

  return () => connection.stop().then(() => noted);
}

/** How long before each showing its price was published. */
export function agesOf(
  shown: readonly (readonly [timeMs: number, oddId: number, price: number])[],
  publications: readonly Publication[],
): number[] {
  const times = new Map<string, number[]>();
  for (const [timeMs, , , prices] of publications) {
    for (let index = 0; index < prices.length; index += 2) {
      const key = `${prices[index]}/${prices[index + 1]}`;
      times.set(key, [...(times.get(key) ?? []), timeMs]);
    }
  }

  return shown.flatMap(([shownMs, oddId, price]) => {
    const publishedMs = times.get(`${oddId}/${price}`)?.findLast((timeMs) => timeMs <= shownMs);
    return publishedMs === undefined ? [] : shownMs - publishedMs;
  });
}
