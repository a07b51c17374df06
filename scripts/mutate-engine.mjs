// Breaks a temporary copy of the engine in one way at a time, and shows which property test catches each.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const COPIED = ['src/core', 'tests/support', 'package.json', 'tsconfig.json', 'vitest.config.ts'];

/** By the property tests that must catch them: the fault, its file, the text and what replaces it. */
const MUTATIONS = {
  settlement: [
    ['A half loss loses everything', 'leg.ts', 'return HALF;', 'return ZERO;'],
    ['A dead heat pays one place', 'leg.ts', 'ratio(deadHeat.places,', 'ratio(1,'],
    [
      'Bankers add nothing to a line',
      'system.ts',
      'leg.isBanker ? numerator : 1n',
      'leg.isBanker ? denominator : 1n',
    ],
    ['A win-only chain passes a refund', 'chain.ts', "mode === 'win-only'", "mode === 'never'"],
    ['A leg of a reverse follows itself', 'chain.ts', '? 0 : 1', '? 0 : 0'],
    ['A teaser push keeps its row', 'teaser.ts', 'teaser, standing)', 'teaser, legs.length)'],
    ['A leg at 1.20 earns no bonus', 'bonus.ts', 'minPrice) >= 0', 'minPrice) > 0'],
    ['A cashout keeps the bonus', 'settle.ts', ' && !isCashedOut', ''],
    ['A free bet can pay below zero', 'settle.ts', '? returnMinor : stakeMinor', '? stakeMinor : stakeMinor'],
    ['Listed lines lose their odd cents', 'lines.ts', '? 1n : 0n', '? 0n : 0n'],
    [
      'The least win takes the longest prices',
      'price-bet.ts',
      'one.leg.price, other.leg.price',
      'other.leg.price, one.leg.price',
    ],
    ['Max bet ignores the cap', 'max-stake.ts', '!figures.isCapped &&', ''],
  ],
  'sure-profit': [
    [
      'The premium rounds down',
      'insurance.ts',
      'roundUp(multiply',
      '(({ numerator, denominator }) => numerator / denominator)(multiply',
    ],
    [
      'A partial cashout leaves the whole stake',
      'cashout.ts',
      'runningStakeMinor: leftMinor',
      'runningStakeMinor',
    ],
    ['The bonus table is too rich', 'default-rules.ts', "3: '5'", "3: '15'"],
  ],
  odds: [['Negative odds are not inverted', 'parse-odds.ts', 'divide(ONE, size)', 'size']],
  slip: [
    ['Legs of one match combine', 'selection.ts', 'one.matchId === other.matchId || ', ''],
    ['A suspended leg can be placed', 'slip-quote.ts', '=> !isAvailable', '=> false'],
  ],
};

/** The title of the first property that fails, or undefined if all hold. */
function firstFailure(copy, suite) {
  const report = join(copy, 'report.json');
  rmSync(report, { force: true });

  const vitest = join(ROOT, 'node_modules/vitest/vitest.mjs');
  const options = ['--bail=1', '--reporter=json', `--outputFile=${report}`];
  spawnSync(process.execPath, [vitest, 'run', `${suite}.property`, ...options], { cwd: copy });

  const results = JSON.parse(readFileSync(report, 'utf8')).testResults.flatMap(
    (file) => file.assertionResults,
  );
  if (results.length === 0) throw new Error(`No ${suite} property ran.`);

  return results.find(({ status }) => status === 'failed')?.title;
}

function tryMutation(copy, suite, [fault, file, text, replacement]) {
  const path = join(copy, 'src/core', file);
  const source = readFileSync(path, 'utf8');
  if (source.split(text).length !== 2) throw new Error(`"${text}" must occur once in ${file}.`);

  writeFileSync(path, source.replace(text, replacement));
  const failure = firstFailure(copy, suite);
  writeFileSync(path, source);

  console.log(failure ? `caught  ${fault}\n          by "${failure}"` : `MISSED  ${fault}`);
  return failure !== undefined;
}

const copy = mkdtempSync(join(tmpdir(), 'pitchside-mutants-'));
try {
  for (const path of COPIED) cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');

  const outcomes = Object.entries(MUTATIONS).flatMap(([suite, mutations]) => {
    const failure = firstFailure(copy, suite);
    if (failure) throw new Error(`"${failure}" fails on the unbroken engine.`);

    return mutations.map((mutation) => tryMutation(copy, suite, mutation));
  });

  console.log(`${outcomes.filter(Boolean).length} of ${outcomes.length} faults were caught.`);
  process.exitCode = outcomes.every(Boolean) ? 0 : 1;
} finally {
  rmSync(copy, { recursive: true, force: true });
}
