import { describe, expect, test } from 'vitest';
import { Pulse } from './pulse.ts';

const HOUR_MS = 3_600_000;

function setUp(deviceErrorMs: number) {
  const time = { serverMs: 100 * HOUR_MS, monotonicMs: 0, deviceErrorMs };
  const pulse = new Pulse({
    monotonicMs: () => time.monotonicMs,
    wallMs: () => time.serverMs + time.deviceErrorMs,
  });
  const pass = (durationMs: number): void => {
    time.serverMs += durationMs;
    time.monotonicMs += durationMs;
  };
  const beat = (ageMs = 0): void => {
    pass(1000);
    pulse.hear(time.serverMs - ageMs);
  };

  return { time, pulse, pass, beat };
}

describe.each([0, HOUR_MS, -HOUR_MS])('with the device clock off by %i ms', (errorMs) => {
  test('data is current from a heartbeat until four seconds of silence', () => {
    const { time, pulse, pass, beat } = setUp(errorMs);
    expect(pulse.isCurrent).toBe(false);

    pulse.hear(time.serverMs);
    beat();
    pass(3999);
    expect([pulse.isCurrent, pulse.clockOffsetMs + errorMs]).toEqual([true, 0]);
    pass(1);
    expect(pulse.isCurrent).toBe(false);
  });

  test('a backlog is as stale as silence, and one that stays is hopeless', () => {
    const { pulse, beat } = setUp(errorMs);
    beat();
    for (let count = 0; count < 14; count += 1) beat(5000);
    expect([pulse.isCurrent, pulse.isHopelesslyLate]).toEqual([false, false]);

    beat(5000);
    expect(pulse.isHopelesslyLate).toBe(true);
    beat();
    expect([pulse.isCurrent, pulse.isHopelesslyLate]).toEqual([true, false]);
  });
});

test('a connection that is slow from its first byte is as stale as its round trip allows', () => {
  const { time, pulse, pass, beat } = setUp(HOUR_MS);
  pass(5000);
  beat(5000);
  expect(pulse.isCurrent).toBe(false);

  const noteAnswer = pulse.startRoundTrip();
  pass(5000);
  noteAnswer();
  beat(5000);
  expect(pulse.isCurrent).toBe(false);

  pulse.hear(time.serverMs);
  expect(pulse.remainingMs).toBe(3000);
});

test('the time that opening took is forgiven once a request has been answered quickly', () => {
  const { time, pulse, pass, beat } = setUp(0);
  pass(6000);
  pulse.hear(time.serverMs);
  expect([pulse.isCurrent, pulse.needsRoundTrip]).toEqual([false, true]);

  pulse.startRoundTrip()();
  beat();
  expect([pulse.remainingMs, pulse.needsRoundTrip]).toEqual([3000, false]);
});

test('sleep counts as silence although the monotonic clock stood still', () => {
  const { time, pulse, beat } = setUp(0);
  beat();
  time.serverMs += HOUR_MS;
  expect(pulse.isCurrent).toBe(false);

  beat(HOUR_MS);
  expect(pulse.isCurrent).toBe(false);
  beat();
  expect([pulse.isCurrent, pulse.clockOffsetMs]).toEqual([true, 0]);
});

test('setting the device clock back changes only the offset', () => {
  const { time, pulse, pass, beat } = setUp(0);
  beat();
  time.deviceErrorMs = -HOUR_MS;
  beat();
  expect([pulse.isCurrent, pulse.clockOffsetMs]).toEqual([true, HOUR_MS]);

  pass(4000);
  expect(pulse.isCurrent).toBe(false);
});

test('a new connection forgets a server clock that has been set back', () => {
  const { pulse, beat } = setUp(0);
  beat();
  pulse.reset();
  expect(pulse.isCurrent).toBe(false);

  beat(HOUR_MS);
  expect(pulse.isCurrent).toBe(true);
});
