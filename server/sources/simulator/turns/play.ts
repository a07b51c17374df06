import type { Random } from '#server/sources/simulator/random.ts';
import { periodAt } from '#server/sources/simulator/stepped/model.ts';
import {
  type Pair,
  type Position,
  plus,
  type RunningClock,
  scoredBy,
} from '#server/sources/simulator/stepped/position.ts';
import { MINUTE_MS } from '#server/sources/simulator/time.ts';
import { HOME, type Turn, type TurnRules } from './rules.ts';
import type { Scoring } from './scoring.ts';

export interface TurnMatch {
  readonly rules: TurnRules;
  readonly turns: readonly Turn[];
  readonly sides: readonly [Scoring, Scoring];
}

export function* playTurns(match: TurnMatch, random: Random): Generator<Position> {
  const { rules, turns } = match;
  let position = beginPeriod(rules, 0, { steps: 0, score: [0, 0], periods: [], periodsOver: 0 });

  while (true) {
    yield position;

    const [turn, next] = [turns[position.steps], turns[position.steps + 1]];
    position = afterTurn(match, position, drawPoints(match, turn, position.score, random));

    const lead = position.score[0] - position.score[1];
    const canEnd = lead !== 0 || !rules.overtime;
    if (!turn || (canEnd && next?.round !== turn.round) || (lead > 0 && next?.isChase)) break;
    if (!next || next.period === turn.period) continue;

    const breakMs = rules.breaksMs[turn.period] ?? 0;
    const status = next.period * 2 === rules.breaksMs.length ? 'half-time' : 'break';
    position = { ...position, status, periodsOver: next.period, clock: undefined };
    if (breakMs > 0) yield position;
    position = beginPeriod(rules, position.atMs + breakMs, position);
  }
  yield { ...position, status: 'finished', clock: undefined };
}

function drawPoints({ rules, sides }: TurnMatch, turn: Turn | undefined, score: Pair, random: Random): Pair {
  if (!turn) return scoredBy(random() < 0.5, rules.overtime?.decidingPoints);

  const points = sides[turn.side].drawTurn(random);
  return scoredBy(turn.side === HOME, turn.isChase ? Math.min(points, score[1] - score[0] + 1) : points);
}

function afterTurn({ rules, turns }: TurnMatch, position: Position, points: Pair): Position {
  const { atMs, status, steps, periods, periodsOver, clock, outs = [0, 0] } = position;
  const score = plus(position.score, points);
  const turn = turns[steps];
  // The winning run ends a chase before its out.
  const isOut = rules.hasInnings && turn && !(turn.isChase && score[0] > score[1]);
  const playedMs = Math.min(steps + 1, turns.length) * rules.turnMs;

  return {
    atMs: atMs + rules.turnMs,
    status,
    steps: steps + 1,
    score,
    periods: periods.map((period, index) => (index === periodsOver ? plus(period, points) : period)),
    periodsOver,
    clock,
    minute: rules.hasInnings ? undefined : Math.ceil(playedMs / MINUTE_MS),
    outs: isOut ? plus(outs, scoredBy(turn.side === HOME)) : outs,
  };
}

function beginPeriod(rules: TurnRules, atMs: number, before: Omit<Position, 'atMs' | 'status'>): Position {
  const { steps, score, periods, periodsOver, minute, outs } = before;
  const overtime = periodsOver === rules.breaksMs.length ? rules.overtime : undefined;
  const status = overtime?.status ?? periodAt(rules.periodKind, periodsOver);
  const clock = overtime || rules.hasInnings ? undefined : startClock(rules, atMs, periodsOver);

  return { atMs, status, steps, score, periods: [...periods, [0, 0]], periodsOver, clock, minute, outs };
}

function startClock(
  { turnsPerPeriod, turnMs, countsUp }: TurnRules,
  fromMs: number,
  period: number,
): RunningClock {
  return { fromMs, readsMs: turnsPerPeriod * turnMs * (countsUp ? period : 1), isCountDown: !countsUp };
}
