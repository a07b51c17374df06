import { expect, test } from 'vitest';
import type { ChannelMessage } from '#feed/message.ts';
import { Tally } from './tally.ts';

const batch = (sequence: number, epoch = 5): ChannelMessage => ['Feed', ['p:1', epoch, sequence, []]];
const part = (sequence: number, index = 0, epoch = 5): ChannelMessage => [
  'Snapshot',
  ['p:1', epoch, sequence, index, 2, []],
];
const resumed = (sequence: number): ChannelMessage => ['Resumed', ['p:1', 5, sequence]];

test.each([
  ['the next batch', [], batch(8), true],
  ['a batch after a gap', [], batch(9), true],
  ['a copy of a batch', [batch(8)], batch(8), false],
  ['a batch that was overtaken', [batch(9)], batch(8), false],
  ['a copy of a first part', [], part(7), false],
  ['a copy of a later part', [], part(7, 1), false],
  ['the same snapshot, asked for again', ['ask'], part(7), true],
  ['its second part', ['ask', part(7)], part(7, 1), true],
  ['an older snapshot, while waiting for one', [batch(8), 'ask'], part(7), false],
  ['the answer for a channel that has ended', ['ask'], part(0), true],
  ['a newer snapshot, unasked', [], part(9), true],
  ['the end of a catch-up', [batch(8)], resumed(8), true],
  ['a new epoch', [], part(1, 0, 6), true],
  ['a straggler of the old epoch', [part(1, 0, 6)], batch(8), false],
] as const)('after a snapshot at 7: %s', (_, before, message, isCounted) => {
  const tally = new Tally();
  for (const step of ['ask', part(7), part(7, 1), ...before] as const) {
    if (step === 'ask') tally.noteRequest('p:1');
    else tally.admit(step);
  }

  const { count } = tally;
  expect([tally.admit(message), tally.count - count]).toEqual([isCounted, Number(isCounted)]);
});

test.each([true, false])('a long quiet channel is remembered only if followed: %s', (isFollowed) => {
  const tally = new Tally();
  tally.noteRequest('p:1');
  for (let second = 0; second < 60; second += 1) tally.noteHeartbeat(() => isFollowed);

  expect(tally.admit(batch(1))).toBe(isFollowed);
});
