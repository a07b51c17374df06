import { z } from 'zod';

/** The part of JSON Schema 2020-12 that our declarations come to. */
export interface JsonSchema {
  $ref?: string;
  title?: string;
  description?: string;
  type?: string | string[];
  enum?: unknown[];
  const?: unknown;
  default?: unknown;
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  properties?: Record<string, JsonSchema>;
  required?: string[];
  propertyNames?: JsonSchema;
  additionalProperties?: JsonSchema | boolean;
  items?: JsonSchema | boolean;
  prefixItems?: JsonSchema[];
  format?: string;
  pattern?: string;
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
}

export type NamedSchemas = Record<string, JsonSchema>;

const NAMED = '#/components/schemas/';

export function nameOf({ $ref }: JsonSchema): string | undefined {
  return $ref?.replace(NAMED, '');
}

export function resolve(schema: JsonSchema, named: NamedSchemas): JsonSchema {
  const name = nameOf(schema);

  return name === undefined ? schema : resolve(named[name] ?? {}, named);
}

/** Converts a schema, and adds those of its parts that have a name to `named`. */
export function toJsonSchema(schema: z.ZodType, io: 'input' | 'output', named: NamedSchemas): JsonSchema {
  // The wrapper makes a schema that itself has a name a reference, like any other.
  const converted = z.toJSONSchema(z.array(schema), {
    io,
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      const { def } = zodSchema._zod;
      // An answer may gain fields.
      if (def.type === 'object' && io === 'output') delete jsonSchema.additionalProperties;
      // A number in a query is coerced first, and what it must then be is the better description.
      if (def.type === 'pipe' && def.in._zod.def.type === 'number')
        Object.assign(jsonSchema, toJsonSchema(def.out as z.ZodType, 'input', named));
    },
  });
  const { items, $defs } = JSON.parse(JSON.stringify(converted), tidy) as {
    items: JsonSchema;
    $defs?: NamedSchemas;
  };

  Object.assign(named, $defs);
  return items;
}

function tidy(this: JsonSchema, key: string, value: unknown): unknown {
  if (typeof value === 'number') return Math.abs(value) === Number.MAX_SAFE_INTEGER ? undefined : value;
  if (typeof value !== 'string') return value;

  if (key === '$ref') return value.replace('#/$defs/', NAMED);
  if (key === 'pattern' && ['date', 'date-time', 'uuid'].includes(this.format ?? '')) return undefined;
  return key === 'id' ? undefined : value;
}
