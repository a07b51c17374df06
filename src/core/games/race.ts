import { type GameRules, itemAt, type RevealRules, revealGame } from './rules.ts';

export const RACE_MARKETS = ['win', 'place'] as const;
export type RaceMarket = (typeof RACE_MARKETS)[number];

/** The runners' numbers, from first to last. */
export type Finish = readonly number[];

export const RACE_LIMIT = 5000;
const RETURN_PERCENT = 96;
/** `place` pays on the first two. */
const PAYING_PLACES: Readonly<Record<RaceMarket, number>> = { win: 1, place: 2 };

export interface Runner {
  readonly number: number;
  /** Of winning, in percent. */
  readonly chance: number;
  /** In hundredths, rounded down. */
  readonly prices: Readonly<Record<RaceMarket, number>>;
}

export interface Race extends RevealRules<Finish>, GameRules<Finish> {
  readonly runners: readonly Runner[];
}

export const raceSpot = (market: RaceMarket, runner: number): string => `${market}-${runner}`;

export function isPaid(market: RaceMarket, runner: number, finish: Finish): boolean {
  return finish.slice(0, PAYING_PLACES[market]).includes(runner);
}

const total = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

function priceRunner(chance: number, lane: number, chances: readonly number[]): Runner {
  const second = total(chances.toSpliced(lane, 1).map((winner) => (winner * chance) / (100 - winner)));
  const priceAt = (percent: number): number => Math.floor((RETURN_PERCENT * 100) / percent);

  return { number: lane + 1, chance, prices: { win: priceAt(chance), place: priceAt(chance + second) } };
}

/** Each place is drawn among the runners left, in proportion to their chances. */
function race(chances: readonly number[]): Race {
  const runners = chances.map(priceRunner);
  const spots = new Map(
    runners.flatMap((runner) =>
      RACE_MARKETS.map((market) => [raceSpot(market, runner.number), { market, runner }] as const),
    ),
  );

  const rules = revealGame<Finish>({
    returnPercent: RETURN_PERCENT.toFixed(2),
    limitOf: (spot) => (spots.has(spot) ? RACE_LIMIT : undefined),
    reveal(draw) {
      let tickets = runners.flatMap(({ number, chance }) => Array<number>(chance).fill(number));

      return runners.map(() => {
        const next = itemAt(tickets, draw(tickets.length));
        tickets = tickets.filter((number) => number !== next);
        return next;
      });
    },
    payout(spot, stake, finish) {
      const bet = spots.get(spot);
      if (!bet || !isPaid(bet.market, bet.runner.number, finish)) return 0n;

      return (stake * BigInt(bet.runner.prices[bet.market])) / 100n;
    },
  });
  return { ...rules, runners };
}

export const speedway = race([20, 32, 8, 24, 4, 12]);
export const regatta = race([15, 10, 30, 5, 24, 16]);
