import type { Chance } from '#tests/support/simulation/chance.ts';

/** JSON text that no value would give. */
class Verbatim {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

const DEPTH = 5000;

const MARKS = [
  '\0',
  '\ud800',
  '\udfff',
  '\u202e',
  '\ufeff',
  '\r\n',
  '\x1e',
  "'",
  '"',
  '\\',
  '%',
  '_',
  '<b>',
  '$&',
  '😀',
  'İ',
  ' ',
];

const TEXTS = [
  ...[
    '',
    ' ',
    'null',
    'true',
    'NaN',
    '__proto__',
    'constructor',
    'toString',
    '../..',
    '%00',
    'x'.repeat(3000),
  ],
  ...[
    '0',
    '-0',
    '-1',
    '0.001',
    '1e3',
    '1e999',
    '0x10',
    '１２',
    '1,5',
    '.',
    '9'.repeat(14),
    '9'.repeat(60),
    '0.00000001',
  ],
  ...[
    '0000-01-01',
    '0000-00-00T00:00:00Z',
    '0001-01-01T00:00:00+23:59',
    '0000-01-01T00:00:00Z',
    '2026-02-30',
  ],
  ...['9999-12-31T23:59:59-23:59', '+275760-09-13T00:00:00Z', '2016-12-31T23:59:60Z', '1900-01-01T00:00:00Z'],
];

const NUMBERS = [
  0,
  -1,
  1,
  0.5,
  1e-320,
  32_768,
  2 ** 31 - 1,
  2 ** 31,
  -(2 ** 31) - 1,
  2 ** 32,
  2 ** 53 - 1,
  1 - 2 ** 53,
  2 ** 53,
  1e308,
];

const SHAPES = [
  ...[null, true, false, [], {}, [null], [[]], { length: 1e9 }, { toString: 1, valueOf: 1 }],
  ...['1e999', '-1e999', '-0', '9'.repeat(400)].map((text) => new Verbatim(text)),
  ...['{"__proto__":{"IsStaff":true}}', '{"constructor":{"prototype":{"a":1}}}'].map(
    (text) => new Verbatim(text),
  ),
  new Verbatim('['.repeat(DEPTH) + ']'.repeat(DEPTH)),
  new Verbatim(`${'{"a":'.repeat(DEPTH)}1${'}'.repeat(DEPTH)}`),
];

export function toJson(value: unknown): string {
  if (value instanceof Verbatim) return value.text;
  if (Array.isArray(value)) return `[${value.map(toJson).join(',')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value) ?? 'null';

  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return `{${fields.map(([name, field]) => `${JSON.stringify(name)}:${toJson(field)}`).join(',')}}`;
}

/** A lone surrogate goes as the bytes that UTF-8 forbids, and a list as a repeated name. */
export function toQuery(input: unknown): string {
  const encode = (text: string) =>
    [...text.slice(0, 4000)]
      .map((mark) => (/\p{Cs}/u.test(mark) ? '%ED%A0%80' : encodeURIComponent(mark)))
      .join('');

  return Object.entries(Object(input))
    .flatMap(([name, value]) =>
      [value]
        .flat()
        .map((item) => `${encode(name)}=${encode(typeof item === 'string' ? item : toJson(item))}`),
    )
    .join('&');
}

export function oddText(chance: Chance, text = ''): string {
  const at = chance.between(0, text.length);

  return chance.oneIn(2) ? chance.pick(TEXTS) : text.slice(0, at) + chance.pick(MARKS) + text.slice(at);
}

/** Mostly of the same type, since that is what gets past a schema. */
function oddValue(chance: Chance, value: unknown): unknown {
  if (chance.oneIn(4)) return chance.pick(chance.pick<readonly unknown[]>([SHAPES, SHAPES, TEXTS, NUMBERS]));
  if (typeof value === 'string') return oddText(chance, value);
  if (typeof value === 'number') return chance.oneIn(4) ? value + chance.pick([-1, 1]) : chance.pick(NUMBERS);
  if (typeof value === 'boolean') return !value;
  if (Array.isArray(value)) {
    const length = toJson(value).length > 5000 ? value.length + 1 : chance.pick([0, 2, 11, 101]);
    return Array.from({ length }, () => chance.pick(value));
  }

  const key = chance.oneIn(2) ? chance.pick(['__proto__', 'constructor']) : oddText(chance);
  return { ...(value as object), [key]: chance.pick(['1', {}]) };
}

type Path = readonly string[];

function isHolder(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !(value instanceof Verbatim);
}

export function placesIn(value: unknown, path: Path = []): [Path, unknown][] {
  const inner = isHolder(value) ? Object.entries(value) : [];

  return [[path, value], ...inner.flatMap(([key, field]) => placesIn(field, [...path, key]))];
}

export function withValue(whole: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined || !isHolder(whole)) return value;

  const changed = withValue(whole[key], rest, value);
  return Array.isArray(whole) ? whole.with(Number(key), changed) : { ...whole, [key]: changed };
}

/** A copy with a few places changed or left out. */
export function mutate(chance: Chance, value: unknown, count = chance.pick([1, 1, 1, 2, 3])): unknown {
  if (count === 0) return value;

  const [path, old] = chance.pick(placesIn(value));
  return mutate(
    chance,
    withValue(value, path, chance.oneIn(10) ? undefined : oddValue(chance, old)),
    count - 1,
  );
}

/** Cuts, repeats or overwrites some bytes. */
export function corrupt(chance: Chance, given: string | Buffer): Buffer {
  const bytes = Buffer.from(given);
  const from = chance.between(0, bytes.length);
  const to = chance.between(from, Math.min(bytes.length, from + 40));
  const noise = Buffer.from(Array.from({ length: chance.between(1, 4) }, () => chance.between(0, 255)));

  return Buffer.concat([
    bytes.subarray(0, from),
    ...chance.pick([
      [],
      [bytes.subarray(to)],
      [noise, bytes.subarray(to)],
      [bytes.subarray(from, to), bytes.subarray(from)],
    ]),
  ]);
}
