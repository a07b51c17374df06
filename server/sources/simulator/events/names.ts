import { type Random, shuffled } from '#server/sources/simulator/random.ts';

const words = (text: string) => text.split(' ');

/** A name is a beginning, and an end. All are invented. */
const PARTS = {
  horses: [
    words(
      'Amber Bold Copper Dusky Early Frosty Gallant Hasty Ivory Jolly Lunar Misty Noble Quiet Rustic Sable',
    ),
    words(
      'Anchor Ballad Comet Drummer Ember Fable Harbour Lantern Meadow Parade Quill Ripple Sonnet Thistle',
    ).map((word) => ` ${word}`),
  ],
  people: [
    words(
      'Arl Bex Cald Dov Esk Fenn Grav Hald Ilv Jorr Kelm Lusk Morv Nesk Orl Prav Rusk Senn Tolv Ulm Varr Wex Yell Zorn',
    ),
    words('ander ecki oni ault sby ieri quist ado'),
  ],
  countries: [
    words('Alv Bren Cass Dorv Estr Fael Gald Hesp Isk Korv Lum Merr Nord Ost'),
    words('amia oria avia unia eland'),
  ],
  films: [
    words('Paper Silent Borrowed Northern Hollow Painted Distant Salt Velvet Crooked'),
    words('Orchards Ferries Almanac Lighthouse Postcards Carousel Meridian').map((word) => ` ${word}`),
  ],
} as const;

export type NameKind = keyof typeof PARTS;

/** All different, as long as no more are asked for than the kind has beginnings. */
export function inventNames(kind: NameKind, count: number, random: Random): string[] {
  const [beginnings, ends] = PARTS[kind];
  const pick = (items: ArrayLike<string>) => items[Math.floor(random() * items.length)] ?? '';

  return shuffled(beginnings, random)
    .slice(0, count)
    .map(
      (beginning) => `${kind === 'people' ? `${pick('ABCDEFGHJKLMNPRST')}. ` : ''}${beginning}${pick(ends)}`,
    );
}
