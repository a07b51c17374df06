import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { type NamedSchemas, toJsonSchema } from '#server/reference/json-schema.ts';
import { currentSurface, readBaseline } from '#tests/support/contract/baseline.ts';
import { findBreaks, type Surface } from '#tests/support/contract/compare.ts';

const current = currentSurface();

test('the routes and the hub are compatible with the released contract', () => {
  expect(findBreaks(readBaseline(), current)).toEqual([]);
});

describe('the comparer', () => {
  function surfaceOf(io: 'input' | 'output', field: z.ZodType | object, access = 'signed-in'): Surface {
    const types: NamedSchemas = {};
    const schema = toJsonSchema(
      z.object(field instanceof z.ZodType ? { A: field } : { ...field }),
      io,
      types,
    );
    const routes = { R: { access, input: {}, output: {}, [io]: schema } };

    return { routes, types, statuses: {}, methods: {}, messages: {}, channels: {} };
  }

  const text = z.string();
  const named = (schema: z.ZodType, id: string) => schema.meta({ id });

  test.each<[string, 'input' | 'output', object, object, string | null]>([
    ['a new optional input', 'input', {}, { A: text.optional() }, null],
    ['a new required input', 'input', {}, { A: text }, 'A is now required'],
    ['an input made required', 'input', text.optional(), text, 'A is now required'],
    ['an input made optional', 'input', text, text.optional(), null],
    ['a removed input', 'input', text.optional(), {}, 'A: removed'],
    ['a shorter limit', 'input', text.max(9), text.max(8), 'maxLength is now 8'],
    ['a longer limit', 'input', text.max(9), text.max(10), null],
    ['a first limit', 'input', z.int(), z.int().min(1), 'minimum is now 1'],
    ['a first pattern', 'input', text, text.regex(/a/), 'pattern is now a'],
    ['any text becoming a list of values', 'input', text, z.enum(['a']), 'only listed values'],
    ['a list of values becoming any text', 'input', z.enum(['a']), text, null],
    ['an input value removed', 'input', z.enum(['a', 'b']), z.enum(['a']), '"b" was removed'],
    ['an input that takes null too', 'input', text, text.nullable(), null],
    ['an input that no longer takes null', 'input', text.nullable(), text, 'was null'],
    ['whole numbers only', 'input', z.number(), z.int(), 'fractions'],
    ['another default', 'input', z.int().default(1), z.int().default(2), 'default changed'],
    ['a strict object', 'input', z.object({}), z.strictObject({}), 'unknown fields'],
    ['a rule that it does not know', 'input', z.int(), z.int().multipleOf(2), 'multipleOf changed'],
    ['a new argument', 'input', z.tuple([text]), z.tuple([text, text]), 'minItems is now 2'],
    ['a new field', 'output', {}, { A: text }, null],
    ['a removed field', 'output', text, {}, 'A: removed'],
    ['a field made optional', 'output', text, text.optional(), 'may now be absent'],
    ['a field made nullable', 'output', text, text.nullable(), 'may now be null'],
    ['a field that is never null now', 'output', text.nullable(), text, null],
    ['a changed type', 'output', text, z.int(), 'was string, is number'],
    ['a type that is lost', 'output', text, z.unknown(), 'was string, is any'],
    ['a fraction', 'output', z.int(), z.number(), 'fraction'],
    ['a new value', 'output', z.enum(['a']), z.enum(['a', 'b']), null],
    ['a removed value', 'output', z.literal([1, 2]), z.literal(1), '2 was removed'],
    [
      'a change within a list',
      'output',
      z.array(z.object({ B: text })),
      z.array(z.object({})),
      'A[].B: removed',
    ],
    ['a change within a map', 'output', z.record(text, text), z.record(text, z.int()), 'A[]: was string'],
    ['a type that gets a name', 'output', z.object({ B: text }), named(z.object({ B: text }), 'T1'), null],
    ['a change within a named type', 'output', named(text, 'T2'), named(z.int(), 'T3'), 'was string'],
  ])('%s', (_, io, before, after, expected) => {
    const breaks = findBreaks(surfaceOf(io, before), surfaceOf(io, after));

    expect(breaks).toEqual(expected === null ? [] : [expect.stringContaining(expected)]);
  });

  test.each([
    ['anyone', 'signed-in', 1],
    ['signed-in', 'staff', 1],
    ['agent', 'staff', 1],
    ['staff', 'signed-in', 0],
    ['signed-in', 'anyone', 0],
  ])('access from %s to %s', (before, after, count) => {
    expect(findBreaks(surfaceOf('input', {}, before), surfaceOf('input', {}, after))).toHaveLength(count);
  });

  test.each<[string, (surface: Surface) => unknown]>([
    ['GET /api/user/balance: removed', ({ routes }) => delete routes['GET /api/user/balance']],
    ['hub method Identify: removed', ({ methods }) => delete methods.Identify],
    ['hub message Resumed.2: removed', ({ messages }) => messages.Resumed?.prefixItems?.pop()],
    ['channel directory: removed', ({ channels }) => delete channels.directory],
    [
      'channel p:{matchId}: the variant SettlementRollback was removed',
      ({ types }) => types.BookEvent?.oneOf?.pop(),
    ],
    ['channel live:{sport}.Match.Version: removed', ({ types }) => delete types.Match?.properties?.Version],
    [
      'refusal NotFound: status went from 404 to 400',
      ({ statuses }) => Object.assign(statuses, { NotFound: 400 }),
    ],
    ['Refusal.Limit: removed', ({ types }) => delete types.Refusal?.properties?.Limit],
  ])('in the real contract it finds %s, and takes the reverse for an addition', (expected, change) => {
    const routes = Object.entries(current.routes).filter(([key]) => key.includes('/user/balance'));
    const original = { ...current, routes: Object.fromEntries(routes) };
    const changed = structuredClone(original);
    change(changed);

    expect(findBreaks(original, changed)).toContain(expected);
    if (expected.endsWith('removed')) expect(findBreaks(changed, original)).toEqual([]);
  });
});
