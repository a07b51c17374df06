import { DIRECTORY_CHANNEL } from '#contract/channels.ts';
import type { SnapshotPart } from '#contract/hub.ts';
import type { Match } from '#contract/match.ts';
import { isListable } from '#feed/availability.ts';
import { compareMatches } from '#feed/order.ts';
import { errorMessage, UserError } from '#server/user-error.ts';
import { stockConnection, subscribe } from '../stock-client.ts';

const DEADLINE_MS = 20_000;

/** Asks a hub which matches are in play, and gives them in listing order. */
export async function liveMatchesOf(hubUrl: string): Promise<Match[]> {
  const connection = stockConnection(hubUrl);
  const unanswered = new Set([DIRECTORY_CHANNEL]);
  const matches: Match[] = [];

  const answered = new Promise<void>((resolve, reject) => {
    setTimeout(() => reject(new Error('it sent no lists of matches')), DEADLINE_MS).unref();

    connection.on('Snapshot', (...[channel, , , part, parts, events]: SnapshotPart) => {
      for (const event of events) {
        if ('Match' in event) matches.push(event.Match);
        if (event.Kind !== 'DirectoryUpdate') continue;

        const lists = event.Lists.filter((list) => list.startsWith('live:'));
        for (const list of lists) unanswered.add(list);
        subscribe(connection, lists);
      }
      if (part === parts - 1) unanswered.delete(channel);
      if (unanswered.size === 0) resolve();
    });
  });

  try {
    await Promise.all([answered, connection.start().then(() => subscribe(connection, [DIRECTORY_CHANNEL]))]);
  } catch (error) {
    throw new UserError(`Cannot use the hub at ${hubUrl}: ${errorMessage(error)}`);
  } finally {
    await connection.stop();
  }

  const listed = matches.filter(isListable).sort(compareMatches);
  if (listed.length === 0) throw new UserError(`The hub at ${hubUrl} has no live match.`);
  return listed;
}
