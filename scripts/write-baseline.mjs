// Rewrites the contract that later changes are compared with. It refuses to hide a break, unless given --break.
import { importTypeScript } from './bundle.mjs';

const { writeBaseline } = await importTypeScript('tests/support/contract/baseline.ts');
const isBreakMeant = process.argv.includes('--break');
const breaks = writeBaseline(isBreakMeant);

for (const line of breaks) console.error(line);
if (breaks.length > 0 && !isBreakMeant) {
  console.error('The baseline is unchanged. To accept these breaks: npm run contract:baseline -- --break');
  process.exitCode = 1;
}
