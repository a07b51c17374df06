// node scripts/simulate-blackjack.mjs [ROUNDS] [SEED] [GAME]    plays basic strategy, and fails unless the stated return holds
import { build } from 'esbuild';

const [rounds = 20_000_000, seed = 1] = process.argv.slice(2, 4).map(Number);
const game = process.argv[4] ?? 'blackjack';
if (![rounds, seed].every((value) => Number.isSafeInteger(value) && value > 0)) {
  console.error('The rounds and the seed are whole numbers above zero.');
  process.exit(2);
}

const { outputFiles } = await build({
  stdin: {
    contents: `export * from '#tests/support/blackjack-strategy.ts';`,
    resolveDir: '.',
  },
  bundle: true,
  format: 'esm',
  write: false,
});
const { simulateBlackjack, BLACKJACKS } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);

if (!Object.hasOwn(BLACKJACKS, game)) {
  console.error(`The game is ${Object.keys(BLACKJACKS).join(' or ')}.`);
  process.exit(2);
}

const blackjack = BLACKJACKS[game];
const { percent, error } = simulateBlackjack(rounds, seed, game);
console.log(
  `${rounds} rounds returned ${percent.toFixed(3)}% ± ${error.toFixed(3)}. Stated: ${blackjack.returnPercent}%.`,
);
if (Math.abs(percent - Number(blackjack.returnPercent)) > 3 * error) process.exitCode = 1;
