import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Line, splitLines } from './lines.ts';

async function linesOf(pieces: string[], maxLength = 100): Promise<Line[]> {
  const lines: Line[] = [];
  for await (const line of splitLines(pieces, maxLength)) lines.push(line);

  return lines;
}

test('lines and their numbers do not depend on where the text is cut', async () => {
  const piece = fc.string({ unit: fc.constantFrom('a', ' ', '\r', '\n'), maxLength: 5 });

  await fc.assert(
    fc.asyncProperty(fc.array(piece), async (pieces) => {
      const whole = pieces.join('').split(/\r\n|\r|\n/);
      const expected = whole.map((text, index) => ({ number: index + 1, text: text.trim() }));

      expect(await linesOf(pieces)).toEqual(expected.filter(({ text }) => text));
    }),
  );
});

test('a line over the limit is dropped whole, and the next is read', async () => {
  expect(await linesOf(['abcd\nab', 'cde', 'f\nok\nabcde'], 4)).toEqual([
    { number: 1, text: 'abcd' },
    { number: 2, text: null },
    { number: 3, text: 'ok' },
    { number: 4, text: null },
  ]);
});
