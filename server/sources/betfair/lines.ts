export interface Line {
  /** As an editor counts: from 1, blank lines included. */
  readonly number: number;
  /** Null if the line is too long. */
  readonly text: string | null;
}

/** The lines that are not blank, trimmed. No more than `maxLength` of a line is ever held. */
export async function* splitLines(
  pieces: AsyncIterable<string> | Iterable<string>,
  maxLength: number,
): AsyncGenerator<Line> {
  let number = 1;
  let text: string | null = '';
  let isAfterReturn = false;

  for await (const piece of pieces) {
    if (piece === '') continue;

    // A CRLF may be cut in two.
    const parts = piece.slice(isAfterReturn && piece.startsWith('\n') ? 1 : 0).split(/\r\n?|\n/);
    isAfterReturn = piece.endsWith('\r');

    for (const [index, part] of parts.entries()) {
      if (index > 0) {
        const line = finish(number, text);
        if (line) yield line;
        number += 1;
        text = '';
      }
      text = text === null || text.length + part.length > maxLength ? null : text + part;
    }
  }

  const last = finish(number, text);
  if (last) yield last;
}

// Trimming also takes off the BOM that joining two files leaves in the middle.
function finish(number: number, untrimmed: string | null): Line | null {
  const text = untrimmed?.trim() ?? null;

  return text === '' ? null : { number, text };
}
