import type { CasinoGame } from '#contract/casino.ts';

/** A slot that is open to all, named after its title. */
export function listedGame(title: string, differences: Partial<CasinoGame> = {}): CasinoGame {
  const identifier = title.toLowerCase().replace(/[^a-z0-9]+/g, '-');

  return {
    identifier,
    name: identifier,
    title,
    provider: 'netent',
    categories: ['slots'],
    product: differences.isLive ? 'live-casino' : 'casino',
    isLive: false,
    hasDemo: true,
    returnPercent: '96.00',
    imageUrl: null,
    closedCountries: [],
    closedCurrencies: [],
    integration: 'softswiss',
    isSandbox: false,
    ...differences,
  };
}
