import { expect, test } from 'vitest';
import type { Heading, Listing } from '#contract/listing.ts';
import { layOut } from './list-layout.ts';

const headings = [7, 8].map((ID) => ({ tournament: { ID } }) as Heading);
const listing: Listing = { headings, rows: [~0, 1, 2, 3, ~1, 4, ~0, 5], total: 5 };

test('cards fill each line, and a heading starts a new one', () => {
  expect(layOut(listing, [], 100, 2)).toEqual({
    keys: listing.rows,
    tops: [0, 44, 44, 144, 256, 300, 412, 456, 556],
    columns: [0, 0, 1, 0, 0, 0, 0, 0],
  });
});

test('a collapsed tournament keeps only its headings, wherever it appears', () => {
  expect(layOut(listing, [7], 100, 1)).toMatchObject({ keys: [~0, ~1, 4, ~0], tops: [0, 56, 100, 212, 256] });
});
