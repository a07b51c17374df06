import { BOOK_KINDS, bookChannel, DIRECTORY_CHANNEL, parseChannel } from '#contract/channels.ts';
import { HEARTBEAT_INTERVAL_MS, STALE_AFTER_MS, type Subscription } from '#contract/hub.ts';
import type { Odd } from '#contract/market.ts';
import { type Match, MatchType } from '#contract/match.ts';
import { LineResult } from '#core/leg.ts';
import { HubLink } from './hub-link.ts';
import { HubWitness, type Rule } from './hub-witness.ts';
import { demand, Fault, type Findings } from './report.ts';

const MAX_LISTS = 200;
/** Of those in play, and as many of those yet to start. */
const SAMPLED_MATCHES = 5;
const WATCHED_HEARTBEATS = 3;
const EMPTY_CHANNEL = bookChannel('preview', 999_999_999_999_999);

const RULES: Readonly<Record<Rule, string>> = {
  shapes: 'messages and events have their shapes',
  sequence: 'parts and batches come in sequence',
  count: 'heartbeats count the messages',
};

/** A selection that the hub showed as open. */
export interface Pick {
  readonly match: Match;
  readonly odd: Odd;
}

export interface HubOptions {
  readonly hubUrl: string;
  readonly timeoutMs: number;
}

/** Gives open selections for the other checks to use, prematch ones first. */
export async function checkHub(
  findings: Findings,
  options: HubOptions,
  hubKey: string | null,
): Promise<Pick[]> {
  const witness = new HubWitness();
  const link = new HubLink(options.hubUrl, options.timeoutMs, (...message) => witness.hear(...message));

  try {
    const isOpen = await findings.check('hub', 'handshake', () => link.opened().then(() => true));
    return isOpen ? await converse(findings, link, witness, hubKey) : [];
  } finally {
    link.close();
  }
}

async function converse(
  findings: Findings,
  link: HubLink,
  witness: HubWitness,
  hubKey: string | null,
): Promise<Pick[]> {
  const check = (name: string, run: () => Promise<void> | void): Promise<unknown> =>
    findings.check('hub', name, run);
  const eventsOf = (channel: string) => witness.snapshots.get(channel) ?? [];

  async function subscribe(wanted: readonly (Subscription | string)[]): Promise<void> {
    if (wanted.length === 0) throw new Fault('the feed is empty', 'skipped');

    const subscriptions = wanted.map((one) => (typeof one === 'string' ? { Channel: one } : one));
    const before = new Map(witness.answers);
    const error = await link.invoke('Subscribe', subscriptions);
    demand(error === null, `Subscribe failed: ${error}`);
    await link.until('answer for every channel', () =>
      subscriptions.every(({ Channel }) => witness.answers.get(Channel) !== before.get(Channel)),
    );
  }

  let lists: string[] = [];
  await check("the directory's snapshot", async () => {
    await subscribe([DIRECTORY_CHANNEL]);
    const [directory] = eventsOf(DIRECTORY_CHANNEL);
    demand(directory?.Kind === 'DirectoryUpdate', 'it holds no sound DirectoryUpdate');

    const stray = directory.Lists.find((name) => parseChannel(name)?.type !== 'list');
    demand(stray === undefined, `"${stray}" is not the name of a list`);
    lists = directory.Lists.slice(0, MAX_LISTS);
  });
  await check("the lists' snapshots", () => subscribe(lists));

  const listed = lists.flatMap(eventsOf).flatMap((event) => ('Match' in event ? [event.Match] : []));
  const matches = [MatchType.PREMATCH, MatchType.LIVE].flatMap((type) =>
    listed.filter((match) => match.Type === type && match.MarketsCount > 0).slice(0, SAMPLED_MATCHES),
  );
  await check("the books' snapshots", async () => {
    await subscribe(matches.flatMap(({ ID }) => BOOK_KINDS.map((kind) => bookChannel(kind, ID))));
    const books = matches.flatMap(({ ID }) => eventsOf(bookChannel('preview', ID)));
    demand(
      books.some(({ Kind }) => Kind === 'InitPreviewMarkets'),
      'none holds a sound InitPreviewMarkets',
    );
  });

  await check('a channel that holds nothing is answered at sequence 0', async () => {
    await subscribe([EMPTY_CHANNEL]);
    demand(witness.positions.get(EMPTY_CHANNEL)?.sequence === 0, 'its sequence is not 0');
  });
  await check('a subscription with a position is answered', () =>
    subscribe(
      [DIRECTORY_CHANNEL, ...lists.slice(0, 1)].map((Channel) => {
        const { epoch = 1, sequence = 0 } = witness.positions.get(Channel) ?? {};
        return { Channel, Epoch: epoch, Sequence: sequence };
      }),
    ),
  );
  await check('Unsubscribe completes', async () => {
    const error = await link.invoke('Unsubscribe', [EMPTY_CHANNEL]);
    demand(error === null, `it failed: ${error}`);
  });
  await check('Identify opens the user channel', async () => {
    if (hubKey === null) throw new Fault('signed-in checks need --user', 'skipped');
    if (await link.invoke('Identify', hubKey)) throw new Fault('the hub pushes no account news', 'skipped');

    await link.until('User message', () => witness.userEvents.length > 0);
    demand(!witness.userEvents[0]?.Invalidate?.includes('session'), "the hub rejects the user's HubKey");
  });

  await check('a heartbeat comes each second', () => watchHeartbeats(link, witness));
  if (witness.batchCount === 0) findings.skip('hub', 'batches', 'no price moved while it watched');
  for (const [rule, name] of Object.entries(RULES) as [Rule, string][])
    await check(name, () => demand(!witness.breaches.has(rule), witness.breaches.get(rule) ?? ''));

  return matches.flatMap((match) =>
    eventsOf(bookChannel('preview', match.ID))
      .flatMap((event) => ('Markets' in event && !event.IsSuspended ? event.Markets : []))
      .filter(({ Status, Lock }) => Status === 'open' && Lock === null)
      .flatMap(({ Odds }) => Odds.filter(({ Value, Result }) => Value > 0 && Result === LineResult.PENDING))
      .slice(0, 1)
      .map((odd) => ({ match, odd })),
  );
}

async function watchHeartbeats(link: HubLink, { heartbeatTimes }: HubWitness): Promise<void> {
  const first = heartbeatTimes.length;
  for (let count = 1; count <= WATCHED_HEARTBEATS; count += 1)
    await link.until('Heartbeat', () => heartbeatTimes.length >= first + count);

  const times = heartbeatTimes.slice(first);
  const gaps = times.slice(1).map((timeMs, index) => timeMs - (times[index] ?? 0));
  // A busy hub may be late once, so the quickest gap counts. One in seconds would be about 1.
  const gapMs = Math.min(...gaps);
  demand(Math.max(...gaps) > HEARTBEAT_INTERVAL_MS / 50, 'its time does not advance in milliseconds');
  demand(gapMs < STALE_AFTER_MS, `they are ${gapMs} ms apart, so prices would lock`);
}
