import { certain, forEachValue, sumOf, Tally } from '#server/sources/simulator/stepped/distribution.ts';
import { ALL_PERIODS, type Contest, READINGS, scoreIn } from '#server/sources/simulator/stepped/position.ts';
import type { Bout } from './rules.ts';

/** Of the match it forecasts the lead, and of its periods the total, which is the number of rounds. */
export function boutForecast({ rules, homeChance }: Bout): Contest['forecast'] {
  const { rounds, stepsPerRound, stoppageChance, drawShare } = rules;
  const oneRound = { least: -1, probabilities: [1 - homeChance, 0, homeChance] };

  return (position, { scope }) => {
    const [lead, length] = [new Tally(), new Tally()];
    const someoneWins = (probability: number, homeShare: number) => {
      lead.add(1, probability * homeShare);
      lead.add(-1, probability * (1 - homeShare));
    };
    let cards = certain(READINGS.lead(...scoreIn(ALL_PERIODS, position)));
    let goesOn = 1;

    for (let round = position.periodsOver + 1; round <= rounds; round += 1) {
      const stepsLeft = Math.min(stepsPerRound, round * stepsPerRound - position.steps);
      const stopped = goesOn * (1 - (1 - stoppageChance) ** stepsLeft);
      someoneWins(stopped, homeChance);
      length.add(round, stopped);
      goesOn -= stopped;
      cards = sumOf(cards, oneRound);
    }

    length.add(rounds, goesOn);
    forEachValue(cards, (margin, share) => {
      const drawn = margin === 0 ? drawShare : 0;
      lead.add(0, goesOn * share * drawn);
      someoneWins(goesOn * share * (1 - drawn), (Math.sign(margin) + 1) / 2);
    });
    return (scope.range ? length : lead).distribution();
  };
}
