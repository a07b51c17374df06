import type { MatchStatus } from '#contract/match.ts';
import type { Random } from '#server/sources/simulator/random.ts';
import { type Pair, type Position, plus } from '#server/sources/simulator/stepped/position.ts';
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
    position = afterTurn(position, drawPoints(match, turn, position.score, random), rules.turnMs);

    const lead = position.score[0] - position.score[1];
    if (!turn || (lead !== 0 && next?.round !== turn.round) || (lead > 0 && next?.isChase)) break;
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
  if (!turn) return random() < 0.5 ? [rules.overtime.decidingPoints, 0] : [0, rules.overtime.decidingPoints];

  const points = sides[turn.side].drawTurn(random);
  if (turn.side !== HOME) return [0, points];

  return [turn.isChase ? Math.min(points, score[1] - score[0] + 1) : points, 0];
}

function afterTurn(position: Position, points: Pair, turnMs: number): Position {
  const { atMs, status, steps, score, periods, periodsOver, clock } = position;

  return {
    atMs: atMs + turnMs,
    status,
    steps: steps + 1,
    score: plus(score, points),
    periods: periods.map((period, index) => (index === periodsOver ? plus(period, points) : period)),
    periodsOver,
    clock,
  };
}

function beginPeriod(rules: TurnRules, atMs: number, before: Omit<Position, 'atMs' | 'status'>): Position {
  const { steps, score, periods, periodsOver } = before;
  const isOvertime = periodsOver === rules.breaksMs.length;
  const status: MatchStatus = isOvertime ? rules.overtime.status : `${rules.periodKind}-${periodsOver + 1}`;
  const lengthMs = rules.turnsPerPeriod * rules.turnMs;
  const clock = isOvertime || rules.hasInnings ? undefined : { fromMs: atMs, lengthMs };

  return { atMs, status, steps, score, periods: [...periods, [0, 0]], periodsOver, clock };
}
