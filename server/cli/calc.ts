import { createReadStream } from 'node:fs';
import { runCalc } from '#server/calc/run.ts';
import { errorCode, errorMessage, UserError } from '#server/user-error.ts';

export const CALC_USAGE = `pitchside calc [FILE]

Prices and settles slips. Reads one JSON object, or one a line, from FILE or standard input,
and prints one JSON line for each. The exit status is 1 if any was refused.

  echo '{"type":"single","stake":"100","legs":[{"odds":"1.15"}]}' | pitchside calc
  echo '{"type":"odds","format":"malay","value":"-0.4"}' | pitchside calc

Every field is described in docs/calc.md.`;

const READ_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

async function* readInput(file: string): AsyncGenerator<Uint8Array> {
  try {
    yield* file === '-' ? process.stdin : createReadStream(file);
  } catch (error) {
    const fault = READ_FAULTS[errorCode(error) ?? ''] ?? errorMessage(error);

    throw new UserError(`Cannot read ${file === '-' ? 'standard input' : file}: ${fault}.`);
  }
}

export async function calc(args: string[]): Promise<number> {
  const option = args.find((argument) => /^-./.test(argument));
  if (option) throw new UserError(`calc has no option ${option}. Use: pitchside calc [FILE]`);
  if (args.length > 1) throw new UserError('calc reads one file. Use: pitchside calc [FILE]');

  const refusedCount = await runCalc(readInput(args[0] ?? '-'), process.stdout);

  return refusedCount > 0 ? 1 : 0;
}
