import type { z } from 'zod';
import { HUB_PATH } from '#contract/hub.ts';
import { HUB_CHANNELS, HUB_MESSAGES, HUB_METHODS } from '#contract/schemas/hub.ts';
import { type NamedSchemas, toJsonSchema } from './json-schema.ts';
import { CONTRACT_VERSION } from './openapi.ts';

/** The hub's contract. A method or message is the JSON Schema of its `arguments`, and a channel that of what it carries. */
export interface HubDocument {
  readonly version: string;
  readonly path: string;
  readonly protocol: string;
  readonly methods: NamedSchemas;
  readonly messages: NamedSchemas;
  readonly channels: NamedSchemas;
  readonly components: { readonly schemas: NamedSchemas };
}

export function hubDocument(schemas: NamedSchemas = {}): HubDocument {
  const convert = (table: Record<string, z.ZodType>, io: 'input' | 'output'): NamedSchemas =>
    Object.fromEntries(
      Object.entries(table).map(([name, schema]) => [name, toJsonSchema(schema, io, schemas)]),
    );

  const channels = Object.entries(HUB_CHANNELS).map(([name, { summary, carries }]) => [
    name,
    { ...toJsonSchema(carries, 'output', schemas), description: summary },
  ]);

  return {
    version: CONTRACT_VERSION,
    path: HUB_PATH,
    protocol: 'SignalR, JSON',
    methods: convert(HUB_METHODS, 'input'),
    messages: convert(HUB_MESSAGES, 'output'),
    channels: Object.fromEntries(channels),
    components: { schemas },
  };
}
