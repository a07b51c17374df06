import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  emptySlot,
  isSlotShown,
  LAYOUTS,
  reviveSeating,
  type Seating,
  SLOTS,
  seatInSlot,
} from './seating.ts';

const keysOf = ({ slots }: Seating) => slots.map((seat) => seat?.gameKey ?? '-').join('');
const seat = (seating: Seating, gameKey: string) => seatInSlot(seating, { gameKey, mode: 'demo' });

test('games fill the shown slots, then the hidden ones, and a fifth replaces the active one', () => {
  const start: Seating = { ...reviveSeating(null), activeSlot: 3 };

  expect(
    ['a', 'ab', 'abc', 'abcd', 'abcde', 'aba'].map((keys) => keysOf([...keys].reduce(seat, start))),
  ).toEqual(['---a', '--ba', 'c-ba', 'cdba', 'ceba', '--ba']);
  expect(keysOf(emptySlot([...'abcd'].reduce(seat, start), 2))).toBe('cd-a');
});

test('a layout shows as many slots as it says, the active one among them', () => {
  for (const layout of LAYOUTS)
    for (const activeSlot of SLOTS) {
      const shown = SLOTS.filter((slot) => isSlotShown({ ...reviveSeating(null), layout, activeSlot }, slot));

      expect(shown).toHaveLength(layout);
      expect(shown).toContain(activeSlot);
    }
});

test('whatever was stored gives four slots, with no game in two of them', () => {
  const stored = fc.record({ gameKey: fc.constantFrom('a', 'b', 7), mode: fc.constantFrom('real', 'free') });
  const seatings = fc.record({
    slots: fc.array(fc.option(stored)),
    layout: fc.nat(5),
    activeSlot: fc.integer(),
  });

  fc.assert(
    fc.property(fc.oneof(seatings, fc.jsonValue()), (value) => {
      const seating = reviveSeating(value as Seating);

      expect(keysOf(seating)).toMatch(/^(?!.*([ab]).*\1)[ab-]{4}$/);
      expect(seating.slots.every((one) => !one || one.mode === 'real')).toBe(true);
      expect(SLOTS.filter((slot) => isSlotShown(seating, slot))).toHaveLength(seating.layout);
    }),
  );
});
