import { expect, test } from 'vitest';
import { acceptsGzip } from './accepts-gzip.ts';

test.each([
  ['br, gzip', true],
  ['GZIP;q=0.5', true],
  ['gzip;q=0', false],
  ['gzip ; q=0.00, br', false],
  ['br', false],
  [undefined, false],
])('Accept-Encoding: %s allows gzip: %s', (header, isAllowed) => {
  expect(acceptsGzip({ 'accept-encoding': header })).toBe(isAllowed);
});
