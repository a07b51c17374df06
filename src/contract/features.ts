/** The parts of the product that an operator can switch off. */
export const FEATURES = [
  'casino',
  'liveCasino',
  'esports',
  'blog',
  'promotions',
  'loyalty',
  'agents',
  'cashout',
] as const;

export type Feature = (typeof FEATURES)[number];
export type Features = Readonly<Record<Feature, boolean>>;

/** A page's path, after the language, and the features of which it needs one. The first that fits counts. */
const PAGE_NEEDS: readonly (readonly [RegExp, ...Feature[]])[] = [
  [/^\/(live-casino(-game)?|casino\/live(-casino)?)\//, 'liveCasino'],
  [/^\/(mystery-jackpots|casino\/(search|providers|favorites|recent|multi-view))\//, 'casino', 'liveCasino'],
  [/^\/(casino|table-game)\//, 'casino'],
  [/^\/esports(-betting-guide)?\//, 'esports'],
  [/^\/blog\//, 'blog'],
  [/^\/(promotions|bonus-terms(-conditions)?|desk\/codes)\//, 'promotions'],
  [/^\/frequently-asked-questions\/casino\//, 'casino', 'liveCasino'],
  [/^\/frequently-asked-questions\/bonuses\//, 'promotions'],
  [/^\/agent-management\//, 'agents'],
];

export function isPageOn(path: string, features: Features): boolean {
  const [, ...needs] = PAGE_NEEDS.find(([pattern]) => pattern.test(`${path.toLowerCase()}/`)) ?? [];

  return needs.length === 0 || needs.some((feature) => features[feature]);
}
