import { expect, test } from 'vitest';
import { readFailure, serverWords } from './http.ts';

test.each([
  [409, '{"Name":"RoundClosed","Message":"Over."}', 'RoundClosed', 'Over.'],
  [500, '{"Name":"ServerError","Message":"Our fault."}', 'NoAnswer', 'Our fault.'],
  [400, '{"Message":"The room is full."}', 'NoAnswer', 'The room is full.'],
  [400, '"The room is full."', 'NoAnswer', 'The room is full.'],
  [503, 'Back at noon.\n', 'NoAnswer', 'Back at noon.'],
  [502, '<html><body>Bad Gateway</body></html>', 'NoAnswer', undefined],
  [500, 'at line 1\n'.repeat(100), 'NoAnswer', undefined],
  [500, '{"Message":', 'NoAnswer', undefined],
  [500, '{"error":true}', 'NoAnswer', undefined],
  [500, 'null', 'NoAnswer', undefined],
  [504, '', 'NoAnswer', undefined],
])('error response %# with status %i is read for what it says', (status, body, name, words) => {
  const failure = readFailure(status, body);

  expect([failure.Name, serverWords(failure)]).toEqual([name, words]);
});
