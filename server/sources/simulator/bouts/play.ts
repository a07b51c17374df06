import type { Random } from '#server/sources/simulator/random.ts';
import { periodAt } from '#server/sources/simulator/stepped/model.ts';
import { type Pair, type Position, plus, scoredBy } from '#server/sources/simulator/stepped/position.ts';
import type { Bout } from './rules.ts';

const UNDECIDED: Pair = [0, 0];

export function* playBout({ rules, homeChance }: Bout, random: Random): Generator<Position> {
  const { rounds, stepsPerRound, stepMs, breakMs } = rules;
  let [atMs, steps] = [0, 0];
  let periods: readonly Pair[] = [];

  for (let round = 0; round < rounds; round += 1) {
    const clock = { fromMs: atMs, readsMs: stepsPerRound * stepMs, isCountDown: true };
    const inPlay = { status: periodAt('round', round), periods: [...periods, UNDECIDED], periodsOver: round };
    let isStopped = false;

    for (let step = 0; step < stepsPerRound && !isStopped; step += 1) {
      yield { ...inPlay, atMs, steps, score: UNDECIDED, ...(rounds > 1 && { clock }) };
      isStopped = random() < rules.stoppageChance;
      atMs += stepMs;
      steps += 1;
    }

    const taken = scoredBy(random() < homeChance);
    periods = [...periods, taken];
    const reached = { atMs, steps, periods, periodsOver: round + 1 };

    if (isStopped) return yield { ...reached, status: 'finished', score: taken };
    if (round === rounds - 1)
      return yield { ...reached, status: 'finished', score: decision(periods, rules.drawShare, random) };
    yield { ...reached, status: 'break', score: UNDECIDED };
    atMs += breakMs;
  }
}

function decision(rounds: readonly Pair[], drawShare: number, random: Random): Pair {
  const [home, away] = rounds.reduce(plus);
  if (home !== away) return scoredBy(home > away);

  return random() < drawShare ? UNDECIDED : scoredBy(random() < 0.5);
}
