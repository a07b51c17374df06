import { fail } from '#core/outcome.ts';
import { UserError } from '#server/user-error.ts';
import { readText } from './file-text.ts';
import { splitLines } from './lines.ts';
import { type MarketMessage, parseMessage } from './message.ts';

/** An image of 200 markets with full ladders is about 0.6 million characters. */
export const MAX_LINE_LENGTH = 32_000_000;

/** A file that starts with this many damaged lines is something else, and is read no further. */
const MAX_LEADING_DAMAGE = 100;

/**
 * The market messages among a recording's first `lineLimit` lines, blank ones not counted.
 * Throws a `UserError` once the file proves unreadable, or no recording.
 */
export async function* readRecording(
  file: string,
  warn: (message: string) => void,
  lineLimit = Number.POSITIVE_INFINITY,
): AsyncGenerator<MarketMessage> {
  let count = 0;
  let isStream = false;
  let firstDamage: string | undefined;

  for await (const { number, text } of splitLines(readText(file), MAX_LINE_LENGTH)) {
    if (count === lineLimit) return;
    count += 1;

    const parsed = text === null ? fail(`it is over ${MAX_LINE_LENGTH} characters long`) : parseMessage(text);
    if (parsed.ok) {
      isStream = true;
      if (parsed.value) yield parsed.value;
      continue;
    }

    warn(`${file}: skipped line ${number}: ${parsed.reason}.`);
    firstDamage ??= text?.includes('\0') ? 'it is binary' : `line ${number}: ${parsed.reason}`;
    if (!isStream && count === MAX_LEADING_DAMAGE) break;
  }

  if (count === 0) throw new UserError(`${file} is empty.`);
  if (isStream) return;

  throw new UserError(
    `${file} is not a Betfair stream recording (${firstDamage}). Each line must be one JSON message, such as {"op":"mcm",...}.`,
  );
}
