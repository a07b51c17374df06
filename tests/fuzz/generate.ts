import { type JsonSchema, type NamedSchemas, resolve } from '#server/reference/json-schema.ts';
import type { Chance } from '#tests/support/simulation/chance.ts';
import { placesIn } from './mutate.ts';

const KEPT_VALUES = 12;

/** Where an input's name is not the name that answers give the same thing. */
const SYNONYMS: Readonly<Record<string, string>> = {
  betid: 'id',
  userid: 'id',
  playerid: 'id',
  agentid: 'id',
  freebetid: 'id',
  oddids: 'oddid',
  bonuscode: 'code',
  paymentmethod: 'key',
  withdrawmethod: 'key',
  currentpassword: 'password',
  seedhash: 'nextseedhash',
  text: 'name',
  search: 'username',
};

/** Makes values from schemas, and mixes in the ids, codes and tokens that real traffic has shown. */
export class Generator {
  readonly #chance: Chance;
  readonly #named: NamedSchemas;
  readonly #seen = new Map<string, unknown[]>();

  constructor(chance: Chance, named: NamedSchemas) {
    this.#chance = chance;
    this.#named = named;
  }

  /** A value is kept under its name, under its holder's name too (`Match.ID` as `matchid`), and for its topic. */
  learn(traffic: unknown, topic = ''): void {
    for (const [path, value] of placesIn(traffic).slice(0, 400)) {
      if (typeof value !== 'number' && (typeof value !== 'string' || value.length > 200)) continue;

      const [name = '', holder = ''] = path.filter((key) => !/^\d+$/.test(key)).reverse();
      const names = [name, holder + name, ...(path.length <= 3 ? [`${topic} ${name}`] : [])];
      for (const key of names.map((text) => text.toLowerCase())) {
        const others = (this.#seen.get(key) ?? []).filter((known) => known !== value);
        this.#seen.set(key, [value, ...others].slice(0, KEPT_VALUES));
      }
    }
  }

  uuid(): string {
    return 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () =>
      this.#chance.between(0, 15).toString(16),
    );
  }

  value(given: JsonSchema, topic = '', name = ''): unknown {
    const chance = this.#chance;
    const schema = resolve(given, this.#named);
    const variants = schema.anyOf ?? schema.oneOf;
    if (variants) return this.value(chance.pick(variants), topic, name);
    if (schema.const !== undefined) return schema.const;
    if (schema.enum) return chance.pick(schema.enum);

    const type = chance.pick([schema.type ?? 'string'].flat());
    if (type === 'object') return this.#object(schema, topic);
    if (type === 'boolean') return chance.oneIn(2);
    if (type === 'null') return null;
    if (type !== 'array') return this.#known(type, topic, name) ?? this.#scalar(type, schema);
    if (schema.prefixItems) return schema.prefixItems.map((item) => this.value(item, topic, item.title));

    const length = chance.oneIn(12) ? Math.min(schema.maxItems ?? 5, 100) : chance.between(0, 3);
    return Array.from({ length }, () => this.value(Object(schema.items), topic, name));
  }

  #object(
    { properties = {}, required, propertyNames, additionalProperties }: JsonSchema,
    topic: string,
  ): object {
    const fields = Object.entries(properties)
      .filter(([name]) => required?.includes(name) || this.#chance.oneIn(3))
      .map(([name, field]) => [name, this.value(field, topic, name)]);
    if (propertyNames) fields.push([this.value(propertyNames), this.value(Object(additionalProperties))]);

    return Object.fromEntries(fields);
  }

  #known(type: string, topic: string, field: string): unknown {
    const name = field.toLowerCase();
    const alias = SYNONYMS[name] ?? name;
    const keys = [`${topic} ${name}`, `${topic} ${alias}`, name, alias].slice(
      this.#chance.pick([0, 0, 0, 2]),
    );
    const values = keys
      .map((key) =>
        this.#seen
          .get(key.toLowerCase())
          ?.filter((value) => (typeof value === 'string') === (type === 'string')),
      )
      .find((found) => found?.length);

    return values && !this.#chance.oneIn(6) ? this.#chance.pick(values) : undefined;
  }

  #scalar(type: string, schema: JsonSchema): unknown {
    const chance = this.#chance;
    if (type !== 'string') {
      const {
        exclusiveMinimum = -1,
        minimum = exclusiveMinimum + 1,
        maximum = Number.MAX_SAFE_INTEGER,
      } = schema;
      return chance.pick([minimum, maximum, chance.between(minimum, Math.min(maximum, minimum + 30))]);
    }

    if (schema.format === 'uuid') return this.uuid();
    if (schema.format?.startsWith('date')) {
      const moment = new Date(Date.now() + chance.between(-3, 1) * 43_200_000).toISOString();
      return schema.format === 'date' ? moment.slice(0, 10) : moment;
    }

    const texts = [
      '1',
      '2',
      '1.50',
      '10',
      'en',
      'en-US',
      'true',
      'DE',
      'home',
      'CODE-1',
      'a'.repeat(schema.maxLength ?? 9),
    ];
    const fitting = texts.filter((text) => new RegExp(schema.pattern ?? '', 'u').test(text));
    return chance.pick(fitting.length > 0 ? fitting : texts);
  }
}
