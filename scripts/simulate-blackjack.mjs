// node scripts/simulate-blackjack.mjs [ROUNDS] [SEED]    plays basic strategy, and fails unless the stated return holds
import { build } from 'esbuild';

const [rounds = 20_000_000, seed = 1] = process.argv.slice(2).map(Number);
if (![rounds, seed].every((value) => Number.isSafeInteger(value) && value > 0)) {
  console.error('The rounds and the seed are whole numbers above zero.');
  process.exit(2);
}

const { outputFiles } = await build({
  stdin: {
    contents: `export * from '#tests/support/blackjack-strategy.ts'; export { blackjack } from '#core/games/blackjack.ts';`,
    resolveDir: '.',
  },
  bundle: true,
  format: 'esm',
  write: false,
});
const { simulateBlackjack, blackjack } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);

const { percent, error } = simulateBlackjack(rounds, seed);
console.log(
  `${rounds} rounds returned ${percent.toFixed(3)}% ± ${error.toFixed(3)}. Stated: ${blackjack.returnPercent}%.`,
);
if (Math.abs(percent - Number(blackjack.returnPercent)) > 3 * error) process.exitCode = 1;
