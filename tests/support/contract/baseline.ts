import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { REFUSAL_STATUS } from '#contract/refusals.ts';
import { refusal } from '#contract/schemas/common.ts';
import { hubDocument } from '#server/reference/hub-document.ts';
import { type NamedSchemas, toJsonSchema } from '#server/reference/json-schema.ts';
import { describeOperations } from '#server/reference/openapi.ts';
import { findBreaks, type Surface } from './compare.ts';

/** A line for each route, hub message and named type, so that a diff shows what changed. */
const FILE = 'tests/released/contract.jsonl';
const MIN_SHARED_LENGTH = 48;

export function currentSurface(): Surface {
  const types: NamedSchemas = {};
  const { methods, messages, channels } = hubDocument(types);
  toJsonSchema(refusal, 'output', types);
  const routes = describeOperations(types).map(({ key, access, input, output }) => [
    key,
    { access, input, output },
  ]);
  const statuses = { ...REFUSAL_STATUS };

  const surface = { routes: Object.fromEntries(routes), statuses, methods, messages, channels, types };
  // A field may be called `title` too, but its value is then a schema.
  return JSON.parse(JSON.stringify(surface), (key, value) =>
    ['description', 'title', 'readOnly'].includes(key) && typeof value !== 'object' ? undefined : value,
  );
}

export function readBaseline(): Surface {
  const surface: Record<string, Record<string, unknown>> = {};

  for (const line of readFileSync(FILE, 'utf8').trim().split('\n')) {
    const [part, name, value] = JSON.parse(line);
    surface[part] = { ...surface[part], [name]: value };
  }
  return surface as unknown as Surface;
}

/** Gives the breaks against the old baseline. With any, it writes only if they are meant. */
export function writeBaseline(isBreakMeant: boolean): string[] {
  const surface = currentSurface();
  const breaks = existsSync(FILE) ? findBreaks(readBaseline(), surface) : [];
  const lines = Object.entries(compact(surface)).flatMap(([part, entries]) =>
    Object.entries(entries).map((entry) => `${JSON.stringify([part, ...entry])}\n`),
  );

  if (breaks.length === 0 || isBreakMeant) writeFileSync(FILE, lines.sort().join(''));
  return breaks;
}

/** Gives a name to each long schema that occurs more than once. */
function compact(surface: Surface): Surface {
  const whole = JSON.stringify(surface);
  const shared: NamedSchemas = {};

  function share(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map(share);

    const text = JSON.stringify(value);
    const inner = Object.fromEntries(Object.entries(value).map(([key, part]) => [key, share(part)]));
    const isSchema = typeof inner.type === 'string' || Array.isArray(inner.anyOf);
    if (!isSchema || text.length < MIN_SHARED_LENGTH || whole.indexOf(text) === whole.lastIndexOf(text))
      return inner;

    const name = `_${createHash('sha256').update(text).digest('hex').slice(0, 6)}`;
    shared[name] = inner;
    return { $ref: name };
  }

  const { types, ...others } = share(surface) as Surface;
  return { ...others, types: { ...types, ...shared } };
}
