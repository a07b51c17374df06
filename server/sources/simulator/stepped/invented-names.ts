// Names are short, so that a handicap's line fits beside them on a phone. In each pair of lists the two counts
// share no factor, so stepping through both makes every combination once.

const PLACE = joined(
  'Ald Bram Cor Dun Eld Fal Gör Harl Isen Jun Kest Lark Marn Nol Øst Pell Quar Rook Sél Tarn Ulm Vesp Wyn Yar Zel',
  'vik mere holt stad ova mund essa by ford ås wick',
);
const SURNAME = joined(
  'Alv Bren Cald Dvor Esk Ferr Gál Hald Ib Jov Kov Lind Mör Nav Ort Pet Quin Rås Sand Tor Urb Vess Wald',
  'ane ić berg ez ini sson ski ard én ov ley eau escu',
);
const JAPANESE_PLACE = joined(
  'Aka Hoshi Kaze Kiri Mizu Nagi Sora Tsuki Yuki',
  'hama kawa mori zaki shō no oka',
);
const RING_NAME = joined(
  'Aoi Gin Hoshi Kaze Kiri Kumo Rai Sora Tetsu Tsuki Yuki',
  'arashi dake ryū nami iwa',
);
const CLAN = joined(
  'Neon Iron Void Solar Frost Hyper Rogue Ember Static Lunar Apex Échelon Pixel',
  'Moths Orcas Jackals Drift Relay Golems Herons Circuit Mantis Nomads Signal',
  ' ',
);
const INITIALS = 'ABCDÉFGHIJKLMNOPRSTV';

/** Each gives different names for at least fifty numbers in a row. */
export const NAME_STYLES = {
  clubs: PLACE,
  'japanese-clubs': JAPANESE_PLACE,
  clans: CLAN,
  wrestlers: RING_NAME,
  players: (number) => `${cycled(INITIALS, number)}. ${SURNAME(number)}`,
  pairs: (number) => `${SURNAME(2 * number)}/${SURNAME(2 * number + 1)}`,
} satisfies Record<string, (number: number) => string>;

function joined(starts: string, ends: string, gap = ''): (number: number) => string {
  const [first, second] = [starts.split(' '), ends.split(' ')];

  return (number) => cycled(first, number) + gap + cycled(second, number);
}

function cycled(items: ArrayLike<string>, index: number): string {
  return items[index % items.length] ?? '';
}
