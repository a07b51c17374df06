import { parseDocument } from 'yaml';
import type { z } from 'zod';
import { UserError } from '#server/user-error.ts';

const FIELD =
  /^(\s*(?:-\s+)?)(title|description|keywords|text|button|link|image|date|order|template|hidden)\s*:(.*)$/i;
const PROSE = new Set(['title', 'description', 'keywords', 'text', 'button']);
const QUOTED_OR_BLOCK = /^("([^"\\]|\\.)*"|'([^']|'')*'|\[[^\]]*\]|[|>][+-]?|)$/;

/** YAML, but a field's words may be typed as they are: `title: {{brand}}: our #1 guide` needs no quotes. */
export function readFields<Schema extends z.ZodType>(
  text: string,
  schema: Schema,
  firstLine = 1,
): z.output<Schema> {
  const lines = text.split('\n').map((line) => line.replace(/^\t+/, (tabs) => '  '.repeat(tabs.length)));
  const source = withQuotes(lines).join('\n');
  const document = parseDocument(source, { schema: 'failsafe', prettyErrors: false });

  const [error] = document.errors;
  if (error) {
    const line = firstLine + source.slice(0, error.pos[0]).split('\n').length - 1;
    throw new UserError(`line ${line}: ${error.message}`);
  }

  const parsed = schema.safeParse(document.toJS() || undefined, {
    error: ({ input }) => (input === undefined ? 'it is missing' : undefined),
  });
  if (parsed.success) return parsed.data;

  const [issue] = parsed.error.issues;
  const place = issue?.path.map((key) => (typeof key === 'number' ? `entry ${key + 1}` : String(key)));
  throw new UserError([place?.join(', '), issue?.message].filter(Boolean).join(': '));
}

/** A field without a value becomes an empty line, and one that goes on below is left to YAML. */
function withQuotes(lines: readonly string[]): string[] {
  let fieldDepth = Number.POSITIVE_INFINITY;

  return lines.map((line, index) => {
    const [, indent = '', typedName, typedValue = ''] = FIELD.exec(line) ?? [];
    const depth = line.search(/\S/);
    if (depth < 0 || depth > fieldDepth) return line;

    fieldDepth = typedName ? indent.length : Number.POSITIVE_INFINITY;
    if (!typedName) return line;

    const name = typedName.toLowerCase();
    const value = typedValue.trim();
    const next = lines[index + 1] ?? '';
    const goesOn = next.search(/\S/) > fieldDepth || (value === '' && next.startsWith(`${indent}- `));
    if (value === '' && !goesOn) return indent;

    const isAsTyped = PROSE.has(name) && !goesOn && !QUOTED_OR_BLOCK.test(value);
    return `${indent}${name}: ${isAsTyped ? JSON.stringify(value) : value}`;
  });
}
