// The worker's reading of the hub. Real messages are changed on their way, and made-up ones are slipped in.

import { MessageType, NullLogger } from '@microsoft/signalr';
import { queryKey } from '#contract/worker.ts';
import { LineResult } from '#core/leg.ts';
import type { ChannelMessage } from '#feed/message.ts';
import { hubDocument } from '#server/reference/hub-document.ts';
import type { SourceUpdate } from '#server/sources/source.ts';
import { ALIVE, pricedMatch, prices, score, sourceMarket } from '#tests/support/feed/updates.ts';
import { type Tab, World } from '#tests/support/feed/world.ts';
import { feedFigures } from '#worker/diagnostics/figures.ts';
import { exportLog } from '#worker/diagnostics/log-file.ts';
import { FeedProtocol, PRICE_RUN } from '#worker/hub-protocol.ts';
import { Generator } from './generate.ts';
import { corrupt, mutate, toJson } from './mutate.ts';
import type { FuzzRun } from './run.ts';

const SCENES = 500;
const ALL = { sections: ['live', 'prematch', 'outrights'] } as const;

const WATCHED = [
  queryKey('status'),
  queryKey('sports', ALL),
  queryKey('tournaments', ALL),
  queryKey('listing', ALL),
  queryKey('listing', { ...ALL, sorting: 'time', text: 'har' }),
  queryKey('match', 1),
  queryKey('markets', 1, 'all'),
  queryKey('odd', 1, 'preview', 2),
  queryKey('priceTrail', 1, 'preview', 2),
  queryKey('favourites', 1, 'preview', 1),
  queryKey('evenLines', 1),
  queryKey('incidents', 1),
  queryKey('board', 'jackpots'),
];

const HAPPENINGS: readonly SourceUpdate[][] = [
  [prices('a', 2100)],
  [score('a', 1), prices('a', 1700)],
  pricedMatch('c', { sport: 'tennis' }),
  [{ kind: 'market', matchKey: 'a', market: sourceMarket('other', { isPreview: false }) }],
  [{ kind: 'incidents', matchKey: 'a', incidents: [{ Kind: 'corner', Side: 'home', Period: 'first-half' }] }],
  [{ kind: 'match-suspension', matchKey: 'a', isSuspended: true }],
  [
    {
      kind: 'settlement',
      matchKey: 'a',
      marketKey: 'winner',
      verdicts: [['home', { result: LineResult.WIN }]],
    },
  ],
  [{ kind: 'match-removed', matchKey: 'b' }],
];

/** A tab that watches every kind of query while a few matches go through every kind of event. */
export function playScene(beforeStart: (tab: Tab) => void = () => {}): Tab {
  const world = new World();
  world.backend.publish(ALIVE, ...pricedMatch('a'), ...pricedMatch('b', { info: { Status: 'not-started' } }));

  const tab = world.openTab();
  beforeStart(tab);
  tab.watch(WATCHED);
  tab.engine.eventLog.tick();
  world.afterTick = () => tab.engine.eventLog.tick();
  world.run(4);

  for (const updates of HAPPENINGS) {
    world.backend.publish(...updates);
    world.run(2);
  }
  return tab;
}

export async function fuzzWorker(run: FuzzRun, round: number): Promise<void> {
  const chance = run.chanceFor('worker', round);
  const { messages, components } = hubDocument();
  const generator = new Generator(chance, components.schemas);
  const real: ChannelMessage[] = [];

  playScene(({ engine: { replica } }) => {
    const receive = replica.receive.bind(replica);
    replica.receive = (message) => {
      real.push(structuredClone(message));
      receive(message);
    };
  });
  generator.learn({ channel: real.map(([, [name]]) => name) });

  function frameFor([target, parameters]: ChannelMessage): string {
    const [madeTarget, schema] = chance.pick(Object.entries(messages));
    const made = generator.value(schema) as unknown[];
    const events = (generator.value(messages.Snapshot ?? {}) as unknown[]).at(-1);
    const record = chance.pick([
      { target, arguments: mutate(chance, parameters) },
      { target, arguments: mutate(chance, parameters) },
      {
        target,
        arguments: mutate(
          chance,
          [...parameters.slice(0, target === 'Feed' ? 4 : 5), events],
          chance.between(0, 1),
        ),
      },
      { target: madeTarget, arguments: mutate(chance, made, chance.between(0, 1)) },
    ]);
    const text = `${toJson({ type: 1, ...record })}\x1e`;

    return chance.oneIn(10) ? corrupt(chance, text).toString() : text;
  }

  for (let scene = 0; scene < SCENES; scene++) {
    const position = chance.between(0, real.length - 1);
    const frame = frameFor(real[position] as ChannelMessage);

    await run.attempt('worker frames', 'the worker', frame, () => {
      let isRead = false;
      const { engine } = playScene((tab) => {
        const { replica } = tab.engine;
        const receive = replica.receive.bind(replica);
        let count = 0;
        replica.receive = (message) => {
          if (count++ === position) isRead = deliver(tab, frame, receive);
          else receive(message);
        };
      });
      structuredClone(feedFigures(engine));
      exportLog(engine);

      return isRead;
    });
  }
}

/** As the connection does it. SignalR closes the connection at a frame that cannot be parsed. */
function deliver({ engine }: Tab, frame: string, receive: (message: ChannelMessage) => void): boolean {
  let parsed: ReturnType<FeedProtocol['parseMessages']>;
  try {
    parsed = new FeedProtocol(engine.meter).parseMessages(frame, NullLogger.instance);
  } catch {
    return false;
  }

  for (const message of parsed) {
    if (message.type !== MessageType.Invocation || !Array.isArray(message.arguments)) continue;

    const { target, arguments: given } = message;
    if (target === PRICE_RUN) for (const batch of given[0]) receive(['Feed', batch]);
    else if (target === 'Heartbeat') engine.heartbeat(given as never);
    else if (target === 'User') engine.userEvent(given[0]);
    else if (target === 'Board') engine.boardChanged(given[0], given[1]);
    else if (['Feed', 'Snapshot', 'Resumed'].includes(target)) receive([target, given] as never);
  }
  return true;
}
