import { expect, onTestFinished, test, vi } from 'vitest';
import { createLog } from '#server/log.ts';
import { redact } from './redact.ts';

test.each([
  ['no postgres://app:hunter2@db/main here', 'no postgres://[redacted] here'],
  ['rediss://:hunter2@cache:6379', 'rediss://[redacted]'],
  [
    'https://app:hunter2@games.example/launch?token=abc&x=1',
    'https://[redacted]@games.example/launch?token=[redacted]',
  ],
  ['GET /reset/Qm9v1x-_Qm9v1x-_Qm9v1x-_Qm9v1x-_Qm9v1x-_abc failed', 'GET /reset/[redacted] failed'],
  ['{"Password":"two words","Stake":"1"}', '{"Password":[redacted],"Stake":"1"}'],
  ['Cookie: a=b; pitchside_session=abc', 'Cookie: [redacted]'],
  ['card 4242 4242 4242 4242 or 4111111111111111.', 'card [redacted] or [redacted].'],
  ['535 open sesame was refused', '535 [redacted] was refused'],
])('%s', (text, struck) => expect(redact(text, ['open sesame'])).toBe(struck));

test('ids, amounts and stack frames stay', () => {
  const text =
    'Round 12345678-1234-4234-8234-123456789012 of bet 1234567 paid 10.00\n    at pay (file:///app/dist/chunk-AB12CD34.js:12:3)';

  expect(redact(text, [''])).toBe(text);
});

test("an error's entry is one line with its causes, and without the row that a database attached", () => {
  const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => printed.mockRestore());
  const cause = Object.assign(new Error('no postgres://app:hunter2@db'), {
    code: '23505',
    detail: 'hunter2',
  });

  createLog({ format: 'json', secrets: ['sesame'] }).error('Open\nsesame', new Error('Failed', { cause }), {
    requestId: 'r1',
  });
  const [line] = printed.mock.lastCall ?? [];

  expect(line).not.toMatch(/hunter2|sesame|\n/);
  expect(JSON.parse(line)).toMatchObject({
    level: 'error',
    requestId: 'r1',
    error: expect.stringMatching(/^Error: Failed\n {4}at .*Caused by Error \(23505\): no postgres/s),
  });
});
