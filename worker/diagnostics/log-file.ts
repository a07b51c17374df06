import {
  FEED_LOG_FORMAT,
  FEED_LOG_VERSION,
  type FeedLogEvent,
  type FeedLogHeader,
  MAX_FEED_LOG_LENGTH,
} from '#contract/feed-log.ts';
import type { Engine } from '#worker/engine.ts';
import type { Segment } from './event-log.ts';

/** Room for the header, and for the two lines around a model. */
const RESERVED_LENGTH = 300;

/** The file's lines, each with its line break. Over `maxLength` the history goes first, and then channels. */
export function exportLog({ eventLog, serverTimeMs }: Engine, maxLength = MAX_FEED_LOG_LENGTH): string[] {
  const room = maxLength - RESERVED_LENGTH;
  let segments = eventLog.segments();
  let lines = linesOf(segments);
  let omitted = 0;

  if (lengthOf(lines) > room) {
    const present = eventLog.present();
    let used = 0;
    const channels = present.channels.filter((events) => {
      used += lengthOf(events.map((event) => lineOf(0, event)));
      return used <= room;
    });

    omitted = present.channels.length - channels.length;
    segments = [{ ...present, channels }];
    lines = linesOf(segments);
  }

  const header: FeedLogHeader = {
    Format: FEED_LOG_FORMAT,
    Version: FEED_LOG_VERSION,
    StartedAt: new Date(serverTimeMs() - eventLog.ageOf(segments[0])).toISOString(),
    Entries: lines.length,
    OmittedChannels: omitted,
  };
  return [`${JSON.stringify(header)}\n`, ...lines];
}

function linesOf(segments: readonly Segment[]): string[] {
  const originMs = segments[0]?.startedAtMs ?? 0;

  return segments.flatMap(({ startedAtMs, channels, state, events, timesMs }, index) => {
    const followsOn = segments[index - 1]?.isCut === false;
    const opening: FeedLogEvent[] = followsOn ? [] : [['Reset', null], ...channels.flat(), ['State', state]];

    return [
      ...opening.map((event) => lineOf(startedAtMs - originMs, event)),
      ...events.map((event, place) => lineOf((timesMs[place] as number) - originMs, event)),
    ];
  });
}

function lineOf(timeMs: number, event: FeedLogEvent): string {
  return `${JSON.stringify([Math.round(timeMs), ...event])}\n`;
}

function lengthOf(lines: readonly string[]): number {
  return lines.reduce((sum, line) => sum + line.length, 0);
}
