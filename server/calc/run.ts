import type { Writable } from 'node:stream';
import { fail } from '#core/outcome.ts';
import { errorCode } from '#server/user-error.ts';
import { answer } from './answer.ts';
import { type InputRecord, MAX_RECORD_LENGTH, RecordReader } from './records.ts';
import { invalidInput } from './refusals.ts';
import { textLines } from './text-lines.ts';

async function* recordBatches(input: AsyncIterable<Uint8Array>): AsyncGenerator<InputRecord[]> {
  const reader = new RecordReader();
  for await (const lines of textLines(input, MAX_RECORD_LENGTH))
    yield lines.flatMap((line) => reader.read(line));

  yield reader.flush();
}

/** Resolves once the text has been taken: to false if the reader has gone, as `head` does. */
function write(output: Writable, text: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    output.write(text, (error) => {
      if (error && errorCode(error) !== 'EPIPE') reject(error);
      else resolve(!error);
    });
  });
}

/** Answers each slip in order, reading no faster than the output is taken. Gives the number refused. */
export async function runCalc(input: AsyncIterable<Uint8Array>, output: Writable): Promise<number> {
  // A failed write is handled by its callback, but would also be thrown as an event without a listener.
  output.on('error', () => {});
  let refusedCount = 0;

  const print = (record: InputRecord) => {
    const answered = 'fault' in record ? fail(invalidInput(record.fault)) : answer(record.value);
    if (answered.ok) return `${JSON.stringify(answered.value)}\n`;

    refusedCount += 1;
    const { error, message } = answered.reason;

    return `${JSON.stringify({ error, message: `Line ${record.line}: ${message}` })}\n`;
  };

  for await (const records of recordBatches(input)) {
    if (records.length > 0 && !(await write(output, records.map(print).join('')))) break;
  }

  return refusedCount;
}
