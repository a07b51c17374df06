import { z } from 'zod';

type Path = readonly PropertyKey[];
type Shape = z.core.JSONSchema._JSONSchema | undefined;

export interface Reading<Value> {
  /** Of what remains without the faulty keys, so that the checks that come next can find their faults too. */
  readonly value: Value;
  /** Each names its key and its cause. */
  readonly faults: readonly string[];
}

/** `schema` must accept an empty object. */
export function readSettings<Schema extends z.ZodType>(
  schema: Schema,
  given: unknown,
): Reading<z.output<Schema>> {
  let parsed = schema.safeParse(given);
  if (parsed.success) return { value: parsed.data, faults: [] };

  const shape = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  const faults = parsed.error.issues.flatMap((issue) => describe(issue, shape));

  let sound = given;
  // A key that is taken out may be one that its parent requires, so each round reaches a level higher.
  for (let levelsUp = 0; !parsed.success; levelsUp += 1) {
    for (const path of parsed.error.issues.flatMap(pathsOf))
      sound = without(sound, path.slice(0, Math.max(0, path.length - levelsUp))) ?? {};
    parsed = schema.safeParse(sound);
  }
  return { value: parsed.data, faults };
}

function pathsOf(issue: z.core.$ZodIssue): Path[] {
  return issue.code === 'unrecognized_keys' ? issue.keys.map((key) => [...issue.path, key]) : [issue.path];
}

function without(tree: unknown, [key, ...rest]: Path): unknown {
  if (typeof key !== 'string' || typeof tree !== 'object' || tree === null) return undefined;

  const { [key]: branch, ...others } = tree as Record<string, unknown>;
  const kept = without(branch, rest);
  return kept === undefined ? others : { ...others, [key]: kept };
}

function describe(issue: z.core.$ZodIssue, shape: Shape): string[] {
  if (issue.code !== 'unrecognized_keys')
    return [[issue.path.join('.'), `${issue.message}.`].filter(Boolean).join(': ')];

  const known = keysOf(issue.path.reduce(childOf, shape));
  return issue.keys.map((key) => {
    const meant = nearest(key, known) ?? pathsTo(key, shape)[0];
    const advice = meant ? `Did you mean ${meant}?` : `The keys here are ${known.join(', ')}.`;

    return `${[...issue.path, key].join('.')}: there is no such key. ${advice}`;
  });
}

function childOf(shape: Shape, key: PropertyKey): Shape {
  if (typeof shape !== 'object') return undefined;
  if (shape.anyOf) return shape.anyOf.map((choice) => childOf(choice, key)).find(Boolean);

  return shape.properties?.[String(key)] ?? (shape.items as Shape) ?? shape.additionalProperties;
}

function keysOf(shape: Shape): string[] {
  if (typeof shape !== 'object') return [];
  if (shape.anyOf) return shape.anyOf.flatMap(keysOf);

  const listed = typeof shape.propertyNames === 'object' ? shape.propertyNames.enum : undefined;
  return listed?.map(String) ?? Object.keys(shape.properties ?? {});
}

/** For a key that is spelled well, but stands in the wrong place. */
function pathsTo(wanted: string, shape: Shape): string[] {
  return Object.entries((typeof shape === 'object' && shape.properties) || {}).flatMap(([key, child]) =>
    key === wanted ? key : pathsTo(wanted, child).map((path) => `${key}.${path}`),
  );
}

function nearest(typed: string, known: readonly string[]): string | undefined {
  const distanceTo = (key: string): number => editDistance(typed.toLowerCase(), key.toLowerCase());

  return known
    .filter((key) => distanceTo(key) <= Math.max(2, key.length / 3))
    .sort((one, other) => distanceTo(one) - distanceTo(other))[0];
}

function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, place) => place);

  for (const [line, letter] of [...from].entries()) {
    const above = row;
    row = [line + 1];
    for (let place = 0; place < to.length; place += 1) {
      const replaced = (above[place] ?? 0) + (letter === to[place] ? 0 : 1);
      row.push(Math.min(replaced, (above[place + 1] ?? 0) + 1, (row[place] ?? 0) + 1));
    }
  }
  return row[to.length] ?? 0;
}
