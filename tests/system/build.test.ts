import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { checkBudget, firstLoad } from '../../scripts/build/budget.mjs';

test('the byte budget counts gzipped bytes over all files, and fails past the limit', () => {
  expect(checkBudget('worker', ['a'.repeat(1_000_000), randomBytes(80_000)])).toMatch(
    /^worker 81\.\d kB of 90/,
  );
  expect(() => checkBudget('page', [randomBytes(75_000), randomBytes(75_000)])).toThrow(
    /Over the byte budget/,
  );
});

test('the first load follows static imports only', () => {
  const imports = (kind: string, ...paths: string[]) => paths.map((path) => ({ path, kind }));
  const outputs = {
    entry: { imports: [...imports('import-statement', 'shared'), ...imports('dynamic-import', 'lazy')] },
    shared: { imports: imports('import-statement', 'deep', 'entry') },
    deep: { imports: [] },
    lazy: { imports: [] },
  };

  expect(firstLoad(outputs, 'entry')).toEqual(['entry', 'shared', 'deep']);
});

test('plain Node can import the built pitchside/core', () => {
  const program = `import { formatOdds, ratio } from 'pitchside/core'; console.log(formatOdds(ratio(7, 2), 'american'));`;

  expect(execFileSync(process.execPath, ['--input-type=module', '-e', program], { encoding: 'utf8' })).toBe(
    '+250\n',
  );
});
