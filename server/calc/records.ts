export const MAX_RECORD_LENGTH = 1_000_000;

/** One slip's JSON, or why the text at that line is none. */
export type InputRecord =
  { readonly line: number; readonly value: unknown } | { readonly line: number; readonly fault: string };

const TOO_LONG = `A slip may have at most ${MAX_RECORD_LENGTH} characters.`;
const STRINGS = /"(?:[^"\\]|\\.)*(?:"|\\?$)/g;

function parse(text: string, line: number): InputRecord {
  try {
    return { line, value: JSON.parse(text) };
  } catch (error) {
    return { line, fault: `This is not valid JSON: ${error instanceof Error ? error.message : error}.` };
  }
}

function depthChange(text: string): number {
  const bare = text.replace(STRINGS, '');

  return bare.replace(/[^{[]/g, '').length - bare.replace(/[^}\]]/g, '').length;
}

/**
 * Turns lines into records. An object may span lines, yet a line that was cut short must not swallow the
 * slips after it: it gets its own refusal, and they still run.
 */
export class RecordReader {
  #lineNumber = 0;
  #open: { text: string; line: number }[] = [];
  #openLength = 0;
  #depth = 0;

  read(text: string): InputRecord[] {
    this.#lineNumber += 1;
    const line = this.#lineNumber;
    if (text.length > MAX_RECORD_LENGTH) return [...this.flush(), { line, fault: TOO_LONG }];
    if (text.trim() === '') return [];

    const records = this.#startsAnother(text) ? this.flush() : [];
    if (this.#open.length === 0) {
      const record = parse(text, line);
      if ('value' in record || !/^\s*[{[]/.test(text)) return [...records, record];
    }

    this.#depth += depthChange(text);
    this.#openLength += text.length;
    // Past the bound only the last line is kept, which is all that finding the end takes.
    if (this.#openLength > MAX_RECORD_LENGTH) this.#open.splice(1);
    this.#open.push({ text, line });

    return this.#depth > 0 ? records : [...records, ...this.flush()];
  }

  /** Ends the object that is open, finished or not. */
  flush(): InputRecord[] {
    const open = this.#open;
    const isTooLong = this.#openLength > MAX_RECORD_LENGTH;
    this.#open = [];
    this.#openLength = 0;
    this.#depth = 0;

    const [first] = open;
    if (!first) return [];
    if (isTooLong) return [{ line: first.line, fault: TOO_LONG }];

    const whole = parse(open.map(({ text }) => text).join('\n'), first.line);
    const isPrettyPrinted = first.text.trim().length === 1;

    return 'value' in whole || isPrettyPrinted ? [whole] : open.map(({ text, line }) => parse(text, line));
  }

  /** No object within a slip has a `type`, and none can follow anything but a bracket, comma or colon. */
  #startsAnother(text: string): boolean {
    const last = this.#open.at(-1);
    if (!last || !text.startsWith('{')) return false;

    return /"type"\s*:/.test(text) || !/[[,:]$/.test(last.text.trimEnd());
  }
}
