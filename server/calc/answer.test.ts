import { expect, test } from 'vitest';
import { answer } from './answer.ts';

const legs = (count: number) => Array(count).fill({ odds: '2' });
const single = (leg: object, rest: object = {}) => ({
  type: 'single',
  stake: '10',
  legs: [{ odds: '2', ...leg }],
  ...rest,
});
const teaser = { type: 'teaser', stake: '11', sport: 'american-football', points: '6' };

function errorOf(input: unknown): string | null {
  const answered = answer(input);

  return answered.ok ? null : answered.reason.error;
}

test.each([
  [
    {
      type: 'system',
      stakes: { 2: '1', 3: '0.50' },
      legs: [
        { odds: '2.5', result: 'WIN', banker: true },
        { odds: '-110', result: 'REFUND' },
        { odds: '9/2' },
        { odds: '1.9', market: 'handicap', line: '-0.75', score: [1, 0] },
      ],
    },
    { lines: 4, totalStake: '3.50', payout: '47.28' },
  ],
  [
    single({ odds: 1.15, result: 'win' }, { stake: 100 }),
    { lines: 1, totalStake: '100.00', payout: '115.00' },
  ],
  [
    single({ odds: 2 }, { stake: '99999999999999' }),
    { lines: 1, totalStake: '99999999999999.00', payout: '199999999999998.00' },
  ],
  [single({}, { maxPayout: '15' }), { lines: 1, totalStake: '10.00', payout: '15.00' }],
  [single({}, { maxPayout: '99999999999999' }), { lines: 1, totalStake: '10.00', payout: '20.00' }],
  [
    single({ result: 'LOST' }, { cover: '4' }),
    { lines: 1, totalStake: '10.00', payout: '4.00', premium: '2.10' },
  ],
  [
    { type: 'combo', stake: '10', legs: legs(3) },
    { lines: 1, totalStake: '10.00', payout: '80.00' },
  ],
  [
    { type: 'combo', stake: '10', legs: legs(3), bonus: true },
    { lines: 1, totalStake: '10.00', payout: '83.50' },
  ],
  [
    {
      ...teaser,
      legs: [
        { market: 'handicap', line: '-7', score: [21, 20] },
        { market: 'over', line: '46.5', score: [21, 20] },
        {},
      ],
    },
    { lines: 1, totalStake: '11.00', payout: '21.00' },
  ],
  [
    { type: 'odds', format: 'malay', value: '-0.4' },
    {
      decimal: '3.50',
      american: '+250',
      fractional: '5/2',
      hongkong: '2.50',
      indonesian: '2.50',
      malay: '-0.40',
    },
  ],
])('answers %j', (input, value) => {
  expect(answer(input)).toEqual({ ok: true, value });
});

test.each([
  [{ type: 'single', stake: '1' }, 1, 1],
  [{ type: 'combo', stake: '1' }, 2, 30],
  [{ type: 'system', stakes: { 2: '1' } }, 3, 10],
  [{ type: 'ifbet', stake: '1' }, 2, 10],
  [{ type: 'reversebet', stake: '1' }, 2, 10],
  [teaser, 2, 8],
])('%j takes %d to %d legs', (slip, fewest, most) => {
  expect(
    [fewest - 1, fewest, most, most + 1].map((count) => errorOf({ ...slip, legs: legs(count) })),
  ).toEqual(['MinimumSelectionsRequiredException', null, null, 'MaximumAllowedSelectionsExceededException']);
});

test.each([
  [{ 5: '1' }, null],
  [{ 5: '1', 10: '0' }, null],
  [{ 5: '1', 10: '1' }, 'InvalidBetCombinationException'],
  [{ 11: '1' }, 'InvalidBetCombinationException'],
  [{ 0: '1' }, 'InvalidBetCombinationException'],
  [{ two: '1' }, 'InvalidBetCombinationException'],
  [{}, 'InvalidStakeException'],
])('a system of ten staked %j gives %s', (stakes, error) => {
  expect(errorOf({ type: 'system', stakes, legs: legs(10) })).toBe(error);
});

test.each(['-5', '0', 'ten', '1.005', '1..5', '10,50', '123456789012345', 1e21, true, undefined])(
  'a stake of %s is refused',
  (stake) => {
    expect(errorOf(single({}, { stake }))).toBe('InvalidStakeException');
  },
);

test('legs that name one match are incompatible', () => {
  const slip = { type: 'ifbet', stake: '1', legs: [7, 'other', '7'].map((match) => ({ odds: '2', match })) };

  expect(answer(slip)).toEqual({
    ok: false,
    reason: { error: 'IncompatibleSelectionsException', message: 'Legs 1 and 3 are from the same match.' },
  });
});

test.each([
  [[], 'one a line'],
  [{ type: 'lay' }, '"type" must be one of single'],
  [{ type: 'single', stak: '1' }, 'A slip has no field "stak"'],
  [single({ reslt: 'LOST' }), 'Leg 1 has no field "reslt"'],
  [single({ odds: '1' }), '"odds" of leg 1 must be'],
  [single({ odds: undefined }), 'Leg 1 needs "odds"'],
  [single({ result: 'won' }), 'it is "won"'],
  [single({ market: 'over', line: '2.1', score: [1, 0] }), 'multiple of 0.25'],
  [single({ market: 'over', line: '2', score: [1.5, 0] }), 'whole number'],
  [single({ score: [1, 0] }), 'needs both'],
  [single({ market: 'over', line: '2', score: [1, 0], result: 'WIN' }), 'differs'],
  [single({ deadHeat: { places: 3, tied: 2 } }), 'more places'],
  [single({ banker: true }), 'Only a system'],
  [single({}, { mode: 'action' }), '"mode" is only for'],
  [{ type: 'ifbet', stake: '1', freeBet: true, legs: legs(2) }, 'A free bet must be'],
  [{ ...teaser, points: '4', legs: legs(2) }, '6, 6.5, 7'],
  [{ ...teaser, legs: [{}, { market: 'over', line: '40.25' }] }, 'no quarter lines'],
  [{ ...teaser, legs: [{}, { result: 'HALFWIN' }] }, 'no half results'],
  [{ type: 'odds', format: 'american', value: '50' }, 'not american odds'],
])('%j is invalid input', (input, words) => {
  expect(answer(input)).toEqual({
    ok: false,
    reason: { error: 'InvalidInput', message: expect.stringContaining(words) },
  });
});
