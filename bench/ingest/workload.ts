import { MarketType } from '#contract/market.ts';
import type { Book, HeldOdd } from '#feed/model.ts';
import { encodeMessage } from '#server/hub/protocol.ts';
import { Catalogue } from '#server/leader/catalogue.ts';
import { Replica } from '#server/replica.ts';
import type { SourceUpdate } from '#server/sources/source.ts';
import type { OddAddress, Plan } from './plan.ts';

const MATCHES = 1000;
const MARKETS_PER_MATCH = 50;
const PREVIEW_MARKETS = 2;
const OUTCOMES = ['home', 'draw', 'away'] as const;
const SHOWN_PRICES = 280;
const CHECKED_PRICES = 3000;

const CHANGES_PER_MESSAGE = 10;
export const MESSAGES_PER_FRAME = 20;
const FRAMES = 40_000;

export interface Workload extends Omit<Plan, 'workerScript' | 'rounds'> {
  /** The feed as it stands before the flood. */
  readonly replica: Replica;
  /** Encoded beforehand, so that the sender takes little from the browser's cores. */
  readonly frames: readonly Buffer[];
  readonly lastMessage: string;
}

/** 1,000 live matches with 150,000 prices, and a seeded flood of changes spread evenly over all of them. */
export function createWorkload(): Workload {
  const catalogue = new Catalogue([{ id: 'bench', kind: 'simulation' }]);
  for (const update of openingUpdates()) catalogue.apply('bench', update);
  // A clock that stands still keeps the replica fresh without a leader.
  const replica = new Replica({ now: () => 0 });
  replica.apply(catalogue.takeStep().message);

  const odds = [...replica.model.odds.values()];
  const oddsByBook = new Map<Book, HeldOdd[]>();
  for (const odd of odds) oddsByBook.set(odd.market.book, [...(oddsByBook.get(odd.market.book) ?? []), odd]);

  let seed = 1;
  const randomBelow = (limit: number): number => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % limit;
  };
  const pick = (from: readonly HeldOdd[]): HeldOdd => from[randomBelow(from.length)] as HeldOdd;

  const sequences = new Map<Book, number>();
  const finalPrices = new Map<number, number>();
  const head = (book: Book): [string, number, number] => {
    sequences.set(book, (sequences.get(book) ?? book.sequence) + 1);
    return [book.name, book.epoch, sequences.get(book) ?? 0];
  };

  function nextMessage(): string {
    const { book } = pick(odds).market;
    const prices: number[] = [];
    for (let change = 0; change < CHANGES_PER_MESSAGE; change += 1) {
      const { ID } = pick(oddsByBook.get(book) ?? []);
      const price = 1010 + 10 * randomBelow(900);
      prices.push(ID, price);
      finalPrices.set(ID, price);
    }
    return encodeMessage('Feed', [...head(book), prices]);
  }

  const frames = Array.from({ length: FRAMES }, () =>
    Buffer.from(Array.from({ length: MESSAGES_PER_FRAME }, nextMessage).join('')),
  );
  const shown = odds.filter((odd) => odd.market.book.kind === 'preview').slice(0, SHOWN_PRICES);
  const checked = Array.from({ length: CHECKED_PRICES }, () => pick(odds));

  return {
    replica,
    frames,
    lastMessage: encodeMessage('Feed', [
      ...head((shown[0] as HeldOdd).market.book),
      [],
      [{ Kind: 'Suspension', IsSuspended: true }],
    ]),
    matchIds: [...replica.model.matches.keys()],
    changes: FRAMES * MESSAGES_PER_FRAME * CHANGES_PER_MESSAGE,
    probes: [...oddsByBook.values()].map(pick).map(addressOf),
    shown: shown.map(addressOf),
    expected: checked.map((odd) => [addressOf(odd), finalPrices.get(odd.ID) ?? odd.Value]),
  };
}

function addressOf({ ID, market: { book } }: HeldOdd): OddAddress {
  return [book.matchId, book.kind, ID];
}

function* openingUpdates(): Generator<SourceUpdate> {
  yield { kind: 'health', isAlive: true };

  for (let number = 0; number < MATCHES; number += 1) {
    const matchKey = String(number);
    const teams = { home: `Home ${number}`, away: `Away ${number}` };
    const grouping = { name: `League ${number % 50}`, rank: number % 50 };
    const match = {
      key: matchKey,
      name: `${teams.home} v ${teams.away}`,
      teams,
      startsAtMs: 0,
      isOutright: false,
    };
    yield {
      kind: 'match',
      match: {
        ...match,
        sport: 'soccer',
        category: grouping,
        tournament: grouping,
        info: { Status: 'in-play' },
      },
    };

    for (let rank = 0; rank < MARKETS_PER_MATCH; rank += 1) {
      const key = `Market ${rank}`;
      const outcomes = OUTCOMES.map((outcome) => ({ key: outcome, title: outcome, outcome }));
      const specifications = { Type: MarketType.WINNER_3_WAY, Period: 'match' } as const;
      const terms = { isPreview: rank < PREVIEW_MARKETS, isDisplayOnly: false, winners: 1, betDelayMs: 0 };

      yield {
        kind: 'market',
        matchKey,
        market: { key, name: key, specifications, rank, outcomes, status: 'open', ...terms },
      };
      yield { kind: 'prices', matchKey, marketKey: key, prices: OUTCOMES.map((outcome) => [outcome, 2850]) };
    }
  }
}
