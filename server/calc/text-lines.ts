import { TextDecoder } from 'node:util';

/** Windows PowerShell redirects output as UTF-16. The decoder drops the byte order mark. */
function decoderFor([firstByte]: Uint8Array): TextDecoder {
  return new TextDecoder(firstByte === 0xff ? 'utf-16le' : firstByte === 0xfe ? 'utf-16be' : 'utf-8');
}

/**
 * The lines that each chunk completes. Unlike `readline` it holds no more than a chunk and `maxLength`:
 * a longer line comes out cut, though still longer than `maxLength`.
 */
export async function* textLines(
  chunks: AsyncIterable<Uint8Array>,
  maxLength: number,
): AsyncGenerator<string[]> {
  let decoder: TextDecoder | undefined;
  let unfinished = '';
  let endedInReturn = false;

  for await (const chunk of chunks) {
    decoder ??= decoderFor(chunk);
    const text = decoder.decode(chunk, { stream: true });
    if (text === '') continue;

    const lines: string[] = text.slice(endedInReturn && text.startsWith('\n') ? 1 : 0).split(/\r\n?|\n/);
    endedInReturn = text.endsWith('\r');
    lines[0] = unfinished + lines[0];
    unfinished = (lines.pop() ?? '').slice(0, maxLength + 1);

    // Files that were joined together carry their byte order marks along.
    yield lines.map((line) => (line.length > maxLength ? line : line.replace(/^\uFEFF/, '')));
  }

  yield [unfinished + (decoder?.decode() ?? '')];
}
