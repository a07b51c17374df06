// Test support: a player who backs every outcome alike, before a match and once at a random moment of it. The
// independent grader pays, so a wrong price shows even where the model's own verdict shares the mistake.

import type { MarketType } from '#contract/market.ts';
import { LineResult } from '#core/leg.ts';
import { quote } from './bookmaker.ts';
import { createRandom, deriveSeed } from './random.ts';
import type { ModelMarket, SportModel, Stage } from './sport-model.ts';
import { expectedResult, multiplierOf } from './test-grading.ts';
import { BEFORE_START_MS, LONG_AFTER_MS, planOf } from './test-plans.ts';
import { Sample } from './test-sample.ts';

export const MARGIN = 0.05;

export interface Ledger {
  readonly type: MarketType;
  readonly phase: 'prematch' | 'live';
  /** The share lost of the stakes that were not refunded. */
  readonly loss: Sample;
  /** By outcome, what an even-money bet returned beyond its forecast. Backing all sides would hide a bias. */
  readonly surprises: Sample[];
}

export function betFlat(model: SportModel, matches: number): { ledgers: Ledger[]; faults: Set<string> } {
  const random = createRandom(deriveSeed(model.sport, 'bets'));
  const ledgers = new Map<string, Ledger>();
  const faults = new Set<string>();

  for (let seed = 0; seed < matches; seed += 1) {
    const game = model.play(planOf(model, seed));
    const looks = [BEFORE_START_MS, random() * 1.1 * model.lengthMs].map((atMs) => ({
      atMs,
      stage: game.stageAt(atMs),
    }));
    const final = game.stageAt(LONG_AFTER_MS);
    const verdicts = new Map(final.markets.map((market) => [market, gradeIndependently(market, final)]));

    for (const [market, results] of verdicts) {
      if (final.resultsOf(market).join() !== results.join())
        faults.add(`${market.definition.name} is misgraded`);
    }

    for (const { atMs, stage } of looks) {
      const phase = atMs < 0 ? 'prematch' : 'live';
      const forecast = stage.forecast(atMs);
      const shuffled = stage.markets
        .map((market) => ({ market, turn: random() }))
        .sort((a, b) => a.turn - b.turn);
      const backed = new Set<MarketType>();

      for (const { market } of shuffled) {
        const {
          name,
          winners,
          specifications: { Type: type },
        } = market.definition;
        const [known, results = []] = [stage.resultsOf(market), verdicts.get(market)];
        if (known.some((result, index) => result && result !== results[index]))
          faults.add(`${name} settled early and wrongly`);

        // One market of a type, since a match's markets win and lose together.
        const isOpen = known.includes(LineResult.PENDING) && atMs < stage.suspendsAtMs;
        if (!isOpen || backed.has(type) || (phase === 'live' && market.isPrematchOnly)) continue;

        const chances = forecast.chancesOf(market).map((chance, index) => (known[index] ? null : chance));
        const prices = quote(chances, winners, MARGIN);
        if (!prices) continue;

        const bets = chances.flatMap((chance, index): Bet[] =>
          chance && prices[index]
            ? [
                {
                  ...chance,
                  index,
                  price: (prices[index] ?? 0) / 1000,
                  result: results[index] ?? LineResult.PENDING,
                },
              ]
            : [],
        );
        if (bets.reduce((sum, { price }) => sum + 1 / price, 0) < winners)
          faults.add(`${name} is underround`);

        const ledger = ledgers.get(`${type}/${phase}`) ?? { type, phase, loss: new Sample(), surprises: [] };
        ledgers.set(`${type}/${phase}`, ledger);
        backed.add(type);
        record(ledger, bets);
      }
    }
  }
  return { ledgers: [...ledgers.values()], faults };
}

interface Bet {
  readonly index: number;
  readonly price: number;
  readonly win: number;
  readonly loss: number;
  readonly result: LineResult;
}

/** The ladder's top price also stands for far longer odds, where a bet loses much more than the margin. */
const TOP_PRICE = 501;

function record({ loss: losses, surprises }: Ledger, bets: readonly Bet[]): void {
  for (const { index, win, loss, result } of bets) {
    surprises[index] ??= new Sample();
    surprises[index].add(multiplierOf(result, 2) - 1 - (win - loss), win + loss - (win - loss) ** 2);
  }

  const priced = bets.filter(({ price }) => price < TOP_PRICE);
  const sumOf = (figure: (bet: Bet) => number) => priced.reduce((sum, bet) => sum + figure(bet), 0);
  const atRisk = sumOf(({ win, loss }) => win + loss);
  // The stakes are lost but for the one that wins, so the loss varies as the winner's price does.
  const [winning, paid] = [sumOf(({ win }) => win), sumOf(({ win, price }) => win * price)];
  const variance = sumOf(({ win, price }) => win * (price - paid / winning) ** 2);

  losses.add(sumOf(({ result, price }) => 1 - multiplierOf(result, price)) / atRisk, variance / atRisk ** 2);
}

function gradeIndependently({ definition }: ModelMarket, { info, incidents = [] }: Stage): LineResult[] {
  const odds = definition.outcomes.map(({ outcome = null, title, line = null }) => ({
    Outcome: outcome,
    Title: title,
    SpecialBetValue: line,
  }));
  const market = { MarketSpecifications: definition.specifications, odds, book: { incidents } };

  return odds.map((odd) => expectedResult({ ...odd, market }, info));
}
