import { describe, expect, it } from 'vitest';
import { LineResult } from '#core/leg.ts';
import { fakeClock } from '#tests/support/fake-clock.ts';
import { Calendar } from './calendar/calendar.ts';
import { endOf, type Plan, planSchema } from './plan.ts';
import { planProgramme } from './programme.ts';
import { expectedResult } from './test-grading.ts';
import { type Run, startRun } from './test-run.ts';
import { HOUR_MS, MINUTE_MS } from './time.ts';

const START_MS = Date.UTC(2026, 0, 10, 15);
const OPTIONS = { matches: 0, rate: 0 };

const PLANS = new Calendar(planProgramme(150, 2000), 1, [], START_MS)
  .newSlots(START_MS)
  .flatMap((slot) => planSchema.safeParse(slot.fill(START_MS).plan).data ?? []);

/** A feed of this match alone, from a time before any news of it. */
async function follow(plan: Plan | undefined) {
  if (!plan) throw new Error('The programme has no such match.');
  let run: Run = startRun(fakeClock((plan.moved?.fromMs ?? plan.startsAtMs) - 3 * HOUR_MS), {
    ...OPTIONS,
    given: [plan],
  });
  await run.step();
  const id = run.matches()[0]?.ID ?? 0;

  return {
    plan,
    entry: () => run.store.matches.get(id)?.entry,
    isListed: () => run.model.matches.has(id),
    odds: () => run.marketsOf(id).flatMap(({ odds }) => odds),
    results: () => run.resultsOf(id),

    async goTo(timeMs: number, restarts: boolean) {
      if (restarts) run = startRun(fakeClock(timeMs), OPTIONS, run.store);
      else run.clock.advance(timeMs - run.clock.now() - 100);
      await run.step();
    },
  };
}

it('leaves nearly all of the programme alone', () => {
  for (const mishap of ['moved', 'calledOffAtMs', 'isReviewed'] as const) {
    const count = PLANS.filter((plan) => plan[mishap]).length;

    expect(count).toBeGreaterThan(2);
    expect(count).toBeLessThan(PLANS.length / 50);
  }
});

describe.each([
  { how: 'in one run', restarts: false },
  { how: 'across restarts', restarts: true },
])('$how', ({ restarts }) => {
  it('a match is moved to a later start, and its bets stand', async () => {
    const match = await follow(PLANS.find(({ moved }) => moved));
    const { startsAtMs, moved: { fromMs = 0, atMs = 0 } = {} } = match.plan;
    const shown = () => [Date.parse(match.entry()?.DateOfMatch ?? ''), match.entry()?.Info.Status];
    const odds = match.odds();

    await match.goTo(atMs - 1000, restarts);
    expect(shown()).toEqual([fromMs, 'not-started']);
    await match.goTo(atMs, restarts);
    expect(shown()).toEqual([startsAtMs, 'not-started']);
    expect(startsAtMs - fromMs).toBeGreaterThanOrEqual(HOUR_MS);

    await match.goTo(endOf(match.plan), restarts);
    const final = match.entry()?.Info ?? { Status: 'abandoned' };
    expect(final.Status).toBe('finished');
    expect(odds.map(({ ID }) => match.results().get(ID))).toEqual(
      odds.map((odd) => expectedResult(odd, final)),
    );
  });

  it('a match is called off, and all of its odds are void', async () => {
    const match = await follow(PLANS.find(({ calledOffAtMs }) => calledOffAtMs));
    const { calledOffAtMs = 0 } = match.plan;

    await match.goTo(calledOffAtMs - 1000, restarts);
    const voided = new Map(match.odds().map(({ ID }) => [ID, LineResult.CANCELLED]));
    expect([match.entry()?.Info.Status, match.results().size]).toEqual(['not-started', 0]);

    for (const [minutes, isListed] of [
      [0, true],
      [1, true],
      [60, false],
    ] as const) {
      await match.goTo(calledOffAtMs + minutes * MINUTE_MS, restarts);
      expect([match.entry()?.Info.Status, match.isListed()]).toEqual(['postponed', isListed]);
      expect(match.results()).toEqual(voided);
    }
  });

  it.each(['soccer', 'basketball'])(
    'a %s result is corrected, and the verdicts follow the new score',
    async (sport) => {
      let corrections = 0;

      for (const plan of PLANS.filter((each) => each.sport === sport && each.isReviewed).slice(0, 3)) {
        const match = await follow(plan);
        const outcomes: { score: string; results: Map<number, LineResult> }[] = [];

        for (const minutes of [0, 2]) {
          await match.goTo(endOf(plan) + minutes * MINUTE_MS, restarts);
          const final = match.entry()?.Info ?? { Status: 'abandoned' };
          expect(match.results()).toEqual(
            new Map(match.odds().map((odd) => [odd.ID, expectedResult(odd, final)])),
          );
          outcomes.push({ score: `${final.HomeScore}:${final.AwayScore}`, results: match.results() });
        }

        if (outcomes[0]?.score === outcomes[1]?.score) continue;
        expect(outcomes[1]?.results).not.toEqual(outcomes[0]?.results);
        corrections += 1;
      }
      expect(corrections).toBeGreaterThan(0);
    },
  );
});
