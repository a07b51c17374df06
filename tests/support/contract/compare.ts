// What an earlier client sends must still be taken, and what it reads must still be there.

import { type JsonSchema, type NamedSchemas, resolve } from '#server/reference/json-schema.ts';

export interface Surface {
  readonly routes: Record<string, { access: string; input: JsonSchema; output: JsonSchema }>;
  readonly statuses: Record<string, number>;
  readonly methods: NamedSchemas;
  readonly messages: NamedSchemas;
  readonly channels: NamedSchemas;
  readonly types: NamedSchemas;
}

interface Comparison {
  readonly isInput: boolean;
  readonly oldTypes: NamedSchemas;
  readonly newTypes: NamedSchemas;
}

const LOOSER_ACCESS: Record<string, string[]> = { agent: ['signed-in'], staff: ['signed-in'] };
const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'] as const;
const UPPER_BOUNDS = ['maximum', 'maxLength', 'maxItems'] as const;
const UNDERSTOOD = new Set<string>([
  ...LOWER_BOUNDS,
  ...UPPER_BOUNDS,
  ...['type', 'enum', 'const', 'default', 'format', 'pattern', 'title', 'description', 'readOnly'],
  ...['properties', 'required', 'propertyNames', 'additionalProperties', 'items', 'prefixItems'],
]);

export function findBreaks(before: Surface, after: Surface): string[] {
  const types = { oldTypes: before.types, newTypes: after.types };
  const input = (old: JsonSchema, now: JsonSchema, at: string) =>
    compare(old, now, at, { ...types, isInput: true });
  const output = (old: JsonSchema, now: JsonSchema, at: string) =>
    compare(old, now, at, { ...types, isInput: false });

  return [
    ...each(before.routes, after.routes, '', (old, now, key) => [
      ...([old.access, 'anyone', ...(LOOSER_ACCESS[old.access] ?? [])].includes(now.access)
        ? []
        : [`${key}: access went from ${old.access} to ${now.access}`]),
      ...input(old.input, now.input, `${key} input`),
      ...output(old.output, now.output, `${key} answer`),
    ]),
    ...each(before.statuses, after.statuses, 'refusal ', (old, now, at) =>
      old === now ? [] : [`${at}: status went from ${old} to ${now}`],
    ),
    ...each(before.methods, after.methods, 'hub method ', input),
    ...each(before.messages, after.messages, 'hub message ', output),
    ...each(before.channels, after.channels, 'channel ', output),
    ...output(before.types.Refusal ?? {}, after.types.Refusal ?? {}, 'Refusal'),
  ];
}

function each<Value>(
  before: Record<string, Value>,
  after: Record<string, Value>,
  prefix: string,
  check: (old: Value, now: Value, at: string, name: string) => string[],
): string[] {
  return Object.entries(before).flatMap(([name, old]) =>
    Object.hasOwn(after, name)
      ? check(old, after[name] as Value, prefix + name, name)
      : [`${prefix}${name}: removed`],
  );
}

/** A union's members, each with one type and at most one listed value. */
function variantsOf(given: JsonSchema, types: NamedSchemas): JsonSchema[] {
  const { enum: values, ...schema } = resolve(given, types);
  const members = schema.anyOf ?? schema.oneOf;
  if (members) return members.flatMap((member) => variantsOf(member, types));
  if (values) return values.map((value) => ({ const: value, type: value === null ? 'null' : typeof value }));

  return Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : [schema];
}

function kindOf({ type }: JsonSchema): string {
  return type === 'integer' ? 'number' : String(type ?? 'any');
}

function compare(old: JsonSchema, now: JsonSchema, at: string, how: Comparison): string[] {
  const olds = variantsOf(old, how.oldTypes);
  const nows = variantsOf(now, how.newTypes);
  const oldKinds = new Set(olds.map(kindOf));
  const newKinds = [...new Set(nows.map(kindOf))];
  if (how.isInput ? newKinds.includes('any') : oldKinds.has('any')) return [];

  const breaks = olds.flatMap((variant) => {
    const kin = nows.filter((candidate) => kindOf(candidate) === kindOf(variant));
    if (kin.length === 0) {
      const isHarmless = !how.isInput && variant.type === 'null';
      return isHarmless ? [] : [`${at}: was ${kindOf(variant)}, is ${newKinds.join(' or ')}`];
    }
    if (variant.const !== undefined) {
      const isKept = kin.some((candidate) => allows(candidate, variant.const));
      return isKept ? [] : [`${at}: the value ${JSON.stringify(variant.const)} was removed`];
    }

    // An event is told by its kind. Of other members, the nearest says best what changed.
    const tagged = kin.filter((candidate) => sharesTag(variant, candidate, how));
    if (tagged.length === 0) return [`${at}: the variant ${tagsOf(variant, how.oldTypes)} was removed`];

    const [nearest = []] = tagged
      .map((candidate) => compareVariant(variant, candidate, at, how))
      .sort((left, right) => left.length - right.length);
    return nearest;
  });

  const gained = how.isInput || breaks.length > 0 ? [] : newKinds.filter((kind) => !oldKinds.has(kind));
  const usual = old.default ?? resolve(old, how.oldTypes).default;
  const changed =
    usual !== undefined &&
    JSON.stringify(usual) !== JSON.stringify(now.default ?? resolve(now, how.newTypes).default);
  return [
    ...new Set(breaks),
    ...gained.map((kind) => `${at}: may now be ${kind}`),
    ...(how.isInput && changed ? [`${at}: its default changed`] : []),
  ];
}

function allows(schema: JsonSchema, value: unknown): boolean {
  if (schema.const !== undefined) return schema.const === value;
  if (typeof value === 'string') return new RegExp(schema.pattern ?? '').test(value);

  const { minimum = -Infinity, maximum = Infinity } = schema;
  return Number(value) >= minimum && Number(value) <= maximum;
}

function tagsOf({ properties }: JsonSchema, types: NamedSchemas): unknown[] {
  return variantsOf(properties?.Kind ?? {}, types).flatMap((tag) => tag.const ?? []);
}

function sharesTag(old: JsonSchema, now: JsonSchema, { oldTypes, newTypes }: Comparison): boolean {
  const [oldTags, newTags] = [tagsOf(old, oldTypes), tagsOf(now, newTypes)];

  return oldTags.length === 0 || newTags.length === 0 || oldTags.some((tag) => newTags.includes(tag));
}

function compareVariant(old: JsonSchema, now: JsonSchema, at: string, how: Comparison): string[] {
  const breaks = how.isInput ? narrowings(old, now) : weakenings(old, now);
  const others = Object.keys({ ...old, ...now }).filter(
    (word) => !UNDERSTOOD.has(word),
  ) as (keyof JsonSchema)[];
  for (const word of others)
    if (JSON.stringify(old[word]) !== JSON.stringify(now[word])) breaks.push(`${word} changed`);

  const parts = (['items', 'additionalProperties', 'propertyNames'] as const).flatMap((word) => {
    const [oldPart, newPart] = [old[word], now[word]];
    if (typeof oldPart !== 'object' && typeof newPart !== 'object') return [];

    return compare(asSchema(oldPart), asSchema(newPart), `${at}[]`, how);
  });
  const inner = (oldPart: JsonSchema, newPart: JsonSchema, path: string) =>
    compare(oldPart, newPart, path, how);

  return [
    ...breaks.map((text) => `${at}: ${text}`),
    ...parts,
    ...each(old.properties ?? {}, now.properties ?? {}, `${at}.`, inner),
    ...each({ ...old.prefixItems } as NamedSchemas, { ...now.prefixItems } as NamedSchemas, `${at}.`, inner),
  ];
}

function asSchema(part: JsonSchema | boolean | undefined): JsonSchema {
  return typeof part === 'object' ? part : {};
}

function narrowings(old: JsonSchema, now: JsonSchema): string[] {
  const isStrict = (schema: JsonSchema) => schema.additionalProperties === false;

  return [
    ...(now.required ?? [])
      .filter((name) => !old.required?.includes(name))
      .map((name) => `${name} is now required`),
    ...[
      ...LOWER_BOUNDS.filter((word) => (now[word] ?? -Infinity) > (old[word] ?? -Infinity)),
      ...UPPER_BOUNDS.filter((word) => (now[word] ?? Infinity) < (old[word] ?? Infinity)),
      ...(['pattern', 'format'] as const).filter(
        (word) => now[word] !== undefined && now[word] !== old[word],
      ),
    ].map((word) => `${word} is now ${now[word]}`),
    ...(now.const === undefined ? [] : ['only listed values are now taken']),
    ...(old.type === 'number' && now.type === 'integer' ? ['fractions are now refused'] : []),
    ...(isStrict(now) && !isStrict(old) ? ['unknown fields are now refused'] : []),
  ];
}

function weakenings(old: JsonSchema, now: JsonSchema): string[] {
  const loosened = (old.required ?? []).filter(
    (name) => now.properties?.[name] && !now.required?.includes(name),
  );

  return [
    ...loosened.map((name) => `${name} may now be absent`),
    ...(old.prefixItems && (now.minItems ?? 0) < (old.minItems ?? 0) ? ['it may now be shorter'] : []),
    ...(old.type === 'integer' && now.type === 'number' ? ['it may now have a fraction'] : []),
    ...(old.format !== undefined && old.format !== now.format ? [`it is no longer a ${old.format}`] : []),
    ...(old.pattern !== undefined && old.pattern !== now.pattern ? ['its pattern changed'] : []),
  ];
}
