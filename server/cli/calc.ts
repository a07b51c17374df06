import { runCalc } from '#server/calc/run.ts';
import { UserError } from '#server/user-error.ts';
import { readInput } from './read-input.ts';

export const CALC_USAGE = `pitchside calc [FILE]

Prices and settles slips. Reads one JSON object, or one a line, from FILE or standard input,
and prints one JSON line for each. The exit status is 1 if any was refused.

  echo '{"type":"single","stake":"100","legs":[{"odds":"1.15"}]}' | pitchside calc
  echo '{"type":"odds","format":"malay","value":"-0.4"}' | pitchside calc

Every field is described in docs/calc.md.`;

export async function calc(args: string[]): Promise<number> {
  const option = args.find((argument) => /^-./.test(argument));
  if (option) throw new UserError(`calc has no option ${option}. Use: pitchside calc [FILE]`);
  if (args.length > 1) throw new UserError('calc reads one file. Use: pitchside calc [FILE]');

  const refusedCount = await runCalc(readInput(args[0] ?? '-'), process.stdout);

  return refusedCount > 0 ? 1 : 0;
}
