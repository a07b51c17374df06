import { LineResult } from '#core/leg.ts';
import type { Chance, Forecast } from '#server/sources/simulator/sport-model.ts';
import { type Distribution, probabilityOf } from './distribution.ts';
import type { SteppedMarket } from './offers.ts';
import { type Contest, isOver, type Position, READINGS, scoreIn } from './position.ts';

/** How far opinion favours the home side, and high scores. */
export type Opinion = readonly [lead: number, total: number];

export function gradeMarket({ measure, outcomes }: SteppedMarket, position: Position): LineResult[] {
  const score = scoreIn(measure.scope, position);
  const value = READINGS[measure.reading](...score);
  const { WIN, LOST, REFUND, PENDING } = LineResult;

  if (isOver(measure.scope, position)) {
    const winner = outcomes.find(({ wins }) => wins(value));
    return outcomes.map((outcome) => (winner ? (outcome === winner ? WIN : LOST) : REFUND));
  }

  const left = outcomes.filter(({ isOutOfReach }) => !isOutOfReach?.(value, score));
  return outcomes.map((outcome) => (left.includes(outcome) ? (left.length === 1 ? WIN : PENDING) : LOST));
}

/** Works each market out once for the position. After that only opinion moves it. */
export function forecaster(
  contest: Contest,
  position: Position,
): (opinion: Opinion) => Forecast<SteppedMarket> {
  const distributions = new Map<string, Distribution>();
  const sharesByMarket = new Map<SteppedMarket, number[]>();

  const sharesOf = (market: SteppedMarket): number[] => {
    const { measure, outcomes } = market;
    const key = `${measure.scope.period}/${measure.scope.range}/${measure.reading}`;
    const distribution = distributions.get(key) ?? contest.forecast(position, measure);
    const shares = outcomes.map(({ wins }) => probabilityOf(distribution, wins));

    distributions.set(key, distribution);
    sharesByMarket.set(market, shares);
    return shares;
  };

  return ([lead, total]) => ({
    chancesOf(market) {
      const { reading } = market.measure;
      const tilt = reading === 'lead' || reading === 'exact' ? lead : total;

      return tilted(market, sharesByMarket.get(market) ?? sharesOf(market), tilt);
    },
  });
}

// One factor for all lines keeps them in order, and the chance of a refund stays as it is.
function tilted({ outcomes }: SteppedMarket, shares: readonly number[], tilt: number): Chance[] {
  const weights = outcomes.map(({ lean }, index) => (shares[index] ?? 0) * (1 + lean * tilt));
  const [decisive, weight] = [sum(shares), sum(weights)];
  const scale = weight > 0 ? decisive / weight : 0;

  return weights.map((own) => ({ win: own * scale, loss: (weight - own) * scale }));
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
