import { expect, test } from 'vitest';
import { frameUrl, readFrameMessage } from './frame-messages.ts';

test.each([
  [{ type: 'pitchside:close', extra: 1 }, { type: 'pitchside:close' }],
  [
    { type: 'pitchside:watch', board: 'roulette-live' },
    { type: 'pitchside:watch', board: 'roulette-live' },
  ],
  [{ type: 'pitchside:watch', board: 'user:7' }, null],
  [{ type: 'pitchside:watch', board: ['jackpots'] }, null],
  [{ type: 'pitchside:board' }, null],
  ['pitchside:close', null],
  [null, null],
])('a frame that posts %o means %o', (data, message) => {
  expect(readFrameMessage(data)).toEqual(message);
});

test.each([
  ['/games/index.html#token', 'https://api.example.com/games/index.html#token'],
  ['https://games.example.org/play?id=1', 'https://games.example.org/play?id=1'],
  [' JavaScript:void(0)', null],
  ['data:text/html,hello', null],
  ['http://', null],
  ['', null],
])('the launch address "%s" opens %s', (url, opened) => {
  expect(frameUrl(url, 'https://api.example.com/')).toBe(opened);
});
