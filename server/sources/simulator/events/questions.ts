import { MarketType } from '#contract/market.ts';
import { quote } from '#server/sources/simulator/bookmaker.ts';
import { createRandom } from '#server/sources/simulator/random.ts';
import { chanceOf, defineMarket, type FixedMarket, verdictOf } from './event-market.ts';
import type { Format } from './event-plan.ts';
import { drawOrder, placeChances } from './field-odds.ts';

/** What a boost leaves the house of its margin. */
const BOOSTED_MARGIN_SHARE = 0.25;

/** Each question's answer is drawn by its weight, and apart from the others. */
export function questionMarkets(
  { kind, questions }: Format<'questions' | 'boosts'>,
  seed: number,
  margin: number,
): FixedMarket[] {
  const random = createRandom(seed);

  return questions.map(({ text, answers }, rank) => {
    const weights = answers.map(([, weight]) => weight);
    const [right] = drawOrder(weights, random);
    const market = {
      definition: defineMarket(
        rank,
        MarketType.PROPOSITION,
        text,
        answers.map(([title]) => title),
      ),
      isPrematchOnly: false,
      chances: placeChances(weights, 1).map(chanceOf),
      results: answers.map((_, index) => verdictOf(index === right)),
    };

    return kind === 'boosts' ? boosted(market, margin) : market;
  });
}

function boosted(market: FixedMarket, margin: number): FixedMarket {
  const { definition, chances } = market;
  const usual = quote(chances, definition.winners, margin);
  const raised = quote(chances, definition.winners, margin, BOOSTED_MARGIN_SHARE);

  // Both may come to the same price, and that is no boost.
  const outcomes = definition.outcomes.map((outcome, index) =>
    usual?.[index] === raised?.[index] ? outcome : { ...outcome, oldPrice: usual?.[index] },
  );
  return { ...market, definition: { ...definition, outcomes }, marginShare: BOOSTED_MARGIN_SHARE };
}
