import type { Currency } from '#core/money.ts';
import type { IntegrationKey } from './casino-integrations.ts';
import type { Features } from './features.ts';

export const CASINO_PRODUCTS = ['casino', 'live-casino', 'lotto', 'virtual-sport'] as const;
export type CasinoProduct = (typeof CASINO_PRODUCTS)[number];

/** `card` is what the menus call table games. */
export const CASINO_CATEGORIES = [
  'slots',
  'crash',
  'card',
  'roulette',
  'blackjack',
  'baccarat',
  'dragon_tiger',
  'war',
  'sic_bo',
  'video_poker',
  'poker',
  'craps',
  'bingo',
  'lottery',
  'casual',
  'virtual',
  'special',
] as const;
export type CasinoCategory = (typeof CASINO_CATEGORIES)[number];

/** A game as its provider lists it. */
export interface ListedGame {
  /** Unique within its provider, and safe in an address. */
  readonly identifier: string;
  /** The provider's own short name, which some launch calls repeat. */
  readonly name: string;
  readonly title: string;
  /** The maker. An aggregator lists the games of several. */
  readonly provider: string;
  readonly categories: readonly CasinoCategory[];
  readonly product: CasinoProduct;
  readonly isLive: boolean;
  readonly hasDemo: boolean;
  /** Such as "97.30". */
  readonly returnPercent: string | null;
  readonly imageUrl: string | null;
  readonly closedCountries: readonly string[];
  readonly closedCurrencies: readonly Currency[];
}

export interface CasinoGame extends ListedGame {
  /** Whose calls list and launch it. */
  readonly integration: IntegrationKey;
  /** A house game that stands in for the provider's. */
  readonly isSandbox: boolean;
}

export interface ProviderFacts {
  readonly title: string;
  readonly id?: number;
  /** Lower comes first, and those without one follow by title. */
  readonly rank?: number;
  /** Left out of slot lists. */
  readonly isLiveStudio?: true;
}

/** The makers that the site knows by name. Any other is shown under its key. */
export const PROVIDERS: Readonly<Partial<Record<string, ProviderFacts>>> = {
  patePlay: { title: 'Pateplay', rank: 1 },
  evolution: { title: 'Evolution', id: 318, rank: 2, isLiveStudio: true },
  pragmatic: { title: 'Pragmatic', id: 11, rank: 3 },
  hacksaw: { title: 'Hacksaw', rank: 4 },
  netent: { title: 'NetEnt', rank: 5 },
  bgaming: { title: 'BGaming', rank: 6 },
  ezugi: { title: 'Ezugi', id: 1, isLiveStudio: true },
  habanero: { title: 'Habanero', id: 2 },
  softswiss: { title: 'SoftSwiss', id: 30 },
  pgsoft: { title: 'PG Soft', id: 399 },
  pragmaticLive: { title: 'Pragmatic Live', isLiveStudio: true },
  endorphina: { title: 'Endorphina' },
  openBox: { title: 'Open Box' },
  sevenMojos: { title: '7Mojos' },
  leap: { title: 'Leap' },
  egt: { title: 'EGT' },
  amusnet: { title: 'Amusnet' },
  rocket: { title: 'Rocket' },
  goldenRace: { title: 'Golden Race' },
  /** Shown under the brand's name. */
  house: { title: 'House' },
};

/** Names a game across providers, as favourites and the configuration do. */
export function gameKey({ provider, identifier }: Pick<ListedGame, 'provider' | 'identifier'>): string {
  return `${provider}/${identifier}`;
}

export function isSwitchedOn({ isLive }: Partial<ListedGame>, features: Features): boolean {
  return isLive ? features.liveCasino : features.casino;
}

export function isOpenTo(game: ListedGame, country: string | null, currency: Currency): boolean {
  return !game.closedCountries.includes(country ?? '') && !game.closedCurrencies.includes(currency);
}

export interface Jackpot {
  readonly Id: string;
  readonly Name: string;
  readonly Amount: string;
  readonly Currency: Currency;
}

/** One of the operator's own pots. It is won when it reaches an amount drawn, and kept secret, at its start. */
export interface HouseJackpot extends Jackpot {
  readonly MustDropBy: string;
  /** The SHA-256 of the `Proof` that its win will publish. */
  readonly Commitment: string;
}

export interface JackpotWin {
  readonly Id: number;
  readonly JackpotId: string;
  readonly Name: string;
  readonly Amount: string;
  readonly Currency: Currency;
  /** Masked. */
  readonly UserName: string;
  readonly GameTitle: string;
  readonly Date: string;
  readonly Commitment: string;
  /** The amount at which it was due, a colon, and a salt. */
  readonly Proof: string;
}
