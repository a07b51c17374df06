import { createReadStream } from 'node:fs';
import { errorCode, errorMessage, UserError } from '#server/user-error.ts';

const READ_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** `-` is standard input. */
export async function* readInput(file: string): AsyncGenerator<Uint8Array> {
  try {
    yield* file === '-' ? process.stdin : createReadStream(file);
  } catch (error) {
    const fault = READ_FAULTS[errorCode(error) ?? ''] ?? errorMessage(error);

    throw new UserError(`Cannot read ${file === '-' ? 'standard input' : file}: ${fault}.`);
  }
}
