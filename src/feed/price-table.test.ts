import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PriceTable } from './price-table.ts';

const oddId = fc.oneof(
  fc.integer({ min: 1, max: 200 }),
  fc.integer({ min: 1, max: 200 }).map((step) => step * 2 ** 32),
  fc.integer({ min: 1, max: Number.MAX_SAFE_INTEGER }),
);

test('holds the same prices as a Map, through growth and for ids of any size', () => {
  const steps = fc.array(fc.tuple(fc.boolean(), oddId, fc.nat(1_000_000)), { maxLength: 500, size: 'max' });

  fc.assert(
    fc.property(steps, (given) => {
      const table = new PriceTable();
      const expected = new Map<number, number>();

      for (const [isAdded, id, price] of given) {
        if (isAdded) table.add(id, price);
        else table.change([id, price]);
        if (isAdded || expected.has(id)) expected.set(id, price);
      }

      expect(given.map(([, id]) => table.get(id))).toEqual(given.map(([, id]) => expected.get(id) ?? 0));
    }),
  );
});
