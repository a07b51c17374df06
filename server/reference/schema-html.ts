import { type Html, html } from '#server/http/html.ts';
import { type JsonSchema, nameOf } from './json-schema.ts';

const NOTHING = html``;

/** Text in which `backticks` mark code. */
export function prose(text = ''): Html {
  return html`${text.split('`').map((part, index) => (index % 2 ? html`<code>${part}</code>` : html`${part}`))}`;
}

/** A schema's type in a line, and below it the fields of any object that it spells out. */
export function schemaHtml(schema: JsonSchema): Html {
  const fields = fieldsOf(schema);
  const isObvious = schema.properties || schema.prefixItems;
  if (isObvious) return fields.markup === '' ? html`<p class="note">No fields.</p>` : fields;

  return html`<p class="type">${typeOf(schema)}</p>${fields}`;
}

function join(parts: readonly Html[], separator: string): Html {
  return { markup: parts.map(({ markup }) => markup).join(separator) };
}

function variantsOf(schema: JsonSchema): JsonSchema[] | undefined {
  return schema.anyOf ?? schema.oneOf;
}

function innerOf({ items, additionalProperties }: JsonSchema): JsonSchema | undefined {
  const inner = items ?? additionalProperties;

  return typeof inner === 'object' ? inner : undefined;
}

function typeOf(schema: JsonSchema): Html {
  const name = nameOf(schema);
  if (name) return html`<a href="#type-${name}">${name}</a>`;

  const values = schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
  if (values) return html`${values.map((value) => JSON.stringify(value)).join(' | ')}`;

  const variants = variantsOf(schema);
  if (variants?.every(({ properties }) => properties)) return html`one of`;
  if (variants) return join(variants.map(typeOf), ' | ');
  if (schema.prefixItems) return html`[${join(schema.prefixItems.map(typeOf), ', ')}]`;

  const inner = innerOf(schema);
  const limits = limitsOf(schema);
  const suffix = limits === '' ? NOTHING : html` <span class="note">(${limits})</span>`;
  if (inner && schema.type === 'array') return html`list of ${typeOf(inner)}${suffix}`;
  if (inner) return html`map of ${typeOf(schema.propertyNames ?? { type: 'string' })} to ${typeOf(inner)}`;

  return html`${schema.format ?? [schema.type ?? 'any'].flat().join(' | ')}${suffix}`;
}

function limitsOf(schema: JsonSchema): string {
  const limits: [string, number | string | undefined][] = [
    ['above', schema.exclusiveMinimum],
    ['from', schema.minimum],
    ['up to', schema.maximum],
    ['length from', schema.minLength ?? schema.minItems],
    ['length up to', schema.maxLength ?? schema.maxItems],
    ['matches', schema.pattern],
  ];

  return limits.flatMap(([label, value]) => (value === undefined ? [] : `${label} ${value}`)).join(', ');
}

function fieldsOf(schema: JsonSchema): Html {
  const variants = variantsOf(schema);
  if (variants?.every(({ properties }) => properties))
    return html`${variants.map((variant) => html`<div class="variant"><p>${prose(variant.description)}</p>${fieldsOf(variant)}</div>`)}`;
  if (variants) return html`${variants.map(fieldsOf)}`;

  const inner = innerOf(schema);
  if (inner) return fieldsOf(inner);

  const rows = [
    ...Object.entries(schema.properties ?? {}).map(([name, field]) =>
      row(name, field, schema.required?.includes(name) ?? false),
    ),
    ...(schema.prefixItems ?? []).flatMap((item, index) =>
      item.title ? row(item.title, item, index < (schema.minItems ?? Number.POSITIVE_INFINITY)) : [],
    ),
  ];
  return rows.length === 0 ? NOTHING : html`<dl>${rows}</dl>`;
}

function row(name: string, field: JsonSchema, isRequired: boolean): Html {
  const usual = field.default === undefined ? 'optional' : `default ${JSON.stringify(field.default)}`;
  const note = isRequired ? NOTHING : html` <span class="note">${usual}</span>`;
  const description = field.description ? html`<p>${prose(field.description)}</p>` : NOTHING;

  return html`<div><dt><code>${name}</code>${note}</dt><dd><span class="type">${typeOf(field)}</span>${description}${fieldsOf(field)}</dd></div>`;
}
