import { z } from 'zod';
import {
  FEED_LOG_FORMAT,
  FEED_LOG_VERSION,
  type FeedLogEntry,
  type FeedLogHeader,
  MAX_FEED_LOG_LENGTH,
} from '#contract/feed-log.ts';
import { readText } from '#server/sources/betfair/file-text.ts';
import { splitLines } from '#server/sources/betfair/lines.ts';
import { UserError } from '#server/user-error.ts';
import { PAYLOADS } from './entry-schema.ts';

const headerSchema = z.object({
  Format: z.literal(FEED_LOG_FORMAT),
  Version: z.int().min(1),
  StartedAt: z.iso.datetime({ offset: true }),
  Entries: z.int().min(0),
  OmittedChannels: z.int().min(0),
});

export interface FeedLog {
  readonly file: string;
  readonly header: FeedLogHeader;
  readonly entries: readonly { readonly line: number; readonly entry: FeedLogEntry }[];
}

/** Reads a whole log, plain or gzip. Whatever is wrong with it is a `UserError`. */
export async function readLog(file: string): Promise<FeedLog> {
  let header: FeedLogHeader | undefined;
  const lines: { number: number; text: string }[] = [];
  let length = 0;

  for await (const { number, text } of splitLines(readText(file), MAX_FEED_LOG_LENGTH)) {
    length += text?.length ?? 0;
    if (text === null || length > MAX_FEED_LOG_LENGTH) {
      throw new UserError(
        `${file} is too large for a feed log, which has ${MAX_FEED_LOG_LENGTH} characters at most.`,
      );
    }

    if (header) lines.push({ number, text });
    else header = readHeader(file, text);
  }

  if (!header) throw new UserError(`${file} is empty.`);
  const count = `its header promises ${header.Entries} entries, and ${lines.length} follow`;
  if (lines.length < header.Entries)
    throw new UserError(`${file} is truncated: ${count}. Copy or export it again.`);

  const entries = lines.slice(0, header.Entries).map(({ number, text }, index) => {
    const entry = parseJson(text);
    const fault = faultOf(entry, index === lines.length - 1);
    if (fault) throw new UserError(`${file}, line ${number}: ${fault}.`);

    return { line: number, entry: entry as FeedLogEntry };
  });
  if (lines.length > header.Entries) throw new UserError(`${file} holds more than one log: ${count}.`);

  return { file, header, entries };
}

function readHeader(file: string, text: string): FeedLogHeader {
  const given = parseJson(text) as Partial<FeedLogHeader> | null | undefined;
  if (given?.Format !== FEED_LOG_FORMAT) {
    throw new UserError(
      `${file} is not a feed log, whose first line is {"Format":"${FEED_LOG_FORMAT}",...}. Export one under Settings, Diagnostics.`,
    );
  }
  if (Number(given.Version) > FEED_LOG_VERSION) {
    throw new UserError(
      `${file} is a version ${Number(given.Version)} log, and this Pitchside reads version ${FEED_LOG_VERSION}. Upgrade Pitchside.`,
    );
  }

  const header = headerSchema.safeParse(given);
  if (!header.success) throw new UserError(`${file} has a damaged header: ${describe(header.error)}.`);

  return header.data;
}

function faultOf(entry: unknown, isLast: boolean): string | null {
  if (entry === undefined) return isLast ? 'it is not JSON, so the file may be truncated' : 'it is not JSON';

  const [timeMs, kind, payload]: unknown[] = Array.isArray(entry) ? entry : [];
  const schema = PAYLOADS.get(kind);
  if (!Number.isSafeInteger(timeMs) || !schema) {
    return `an entry is [time in ms, kind, data], and the kind one of ${[...PAYLOADS.keys()].join(', ')}`;
  }

  const { error } = schema.safeParse(payload);
  return error ? `a damaged ${kind}: ${describe(error)}` : null;
}

function describe({ issues: [issue] }: z.ZodError): string {
  return [issue?.path.join('.'), issue?.message].filter(Boolean).join(': ');
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
