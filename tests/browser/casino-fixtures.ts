import type { Locator } from 'playwright/test';
import type { IntegrationKey } from '#contract/casino-integrations.ts';
import type { Settings } from '#server/config.ts';
import { type MockGame, MockProvider } from '#tests/support/mock-provider.ts';
import { test as base, expect } from './fixtures.ts';
import type { Site } from './site.ts';

const live = (category: 'roulette' | 'slots') => ({ isLive: true, categories: [category] });

const GAMES = {
  softswiss: [
    { identifier: 'Gems', title: 'Gem Café', provider: 'bgaming', returnPercent: '96.5' },
    { identifier: 'moon', title: 'Moon', provider: 'netent' },
    { identifier: 'cards', title: 'Cards', provider: 'netent', categories: ['blackjack'], hasDemo: false },
    { identifier: 'abroad', title: 'Abroad', provider: 'hacksaw', closedCountries: ['IE'] },
    { identifier: 'coins', title: 'Coins', provider: 'hacksaw', closedCurrencies: ['BTC'] },
    { identifier: 'wheel', title: 'Wheel', provider: 'ezugi', ...live('roulette') },
  ],
  patePlay: [{ identifier: 'bells', title: 'Bells' }],
  pragmatic: [{ identifier: 'ball', title: 'Ball', provider: 'pragmaticLive', ...live('roulette') }],
  rocket: [{ identifier: 'up', title: 'Up', categories: ['crash'] }],
} satisfies Partial<Record<IntegrationKey, MockGame[]>>;

/** It shows the last board that it was sent, and has a button for each message that a game may post. */
const GAME_PAGE = `<input aria-label="Note"><output></output><script>
  onmessage = ({ data }) => (document.querySelector('output').textContent = JSON.stringify(data));
  for (const name of ['watch', 'deposit', 'expired', 'close', 'hold', 'release']) {
    const button = document.body.appendChild(document.createElement('button'));
    button.textContent = name;
    button.onclick = () => parent.postMessage({ type: 'pitchside:' + name, board: 'jackpots' }, '*');
  }
</script>`;

interface Fixtures {
  providers: Record<keyof typeof GAMES, MockProvider>;
  casinoSettings: NonNullable<Settings['casino']>;
  lobby: Lobby;
}

/** The site with four outside providers on loopback, and no sandbox. */
export const test = base.extend<Fixtures>({
  casinoSettings: [{}, { option: true }],

  async providers({ browserName: _ }, use) {
    const mocks = Object.entries(GAMES).map(([key, games]) => new MockProvider(key as IntegrationKey, games));
    for (const mock of mocks) (await mock.start()).gamePage = GAME_PAGE;

    await use(Object.fromEntries(mocks.map((mock) => [mock.key, mock])) as Fixtures['providers']);
    await Promise.all(mocks.map((mock) => mock.stop()));
  },

  async config({ providers, casinoSettings }, use) {
    const configured = Object.fromEntries(Object.values(providers).map((mock) => [mock.key, mock.settings]));
    const closed = { house: { currencies: ['EUR' as const, 'USD' as const, 'BTC' as const] } };

    await use({
      casino: {
        providers: configured,
        sandbox: false,
        closed,
        cacheMs: 0,
        deadlineMs: 8000,
        ...casinoSettings,
      },
    });
  },

  lobby: ({ site }, use) => use(new Lobby(site)),
});

class Lobby {
  readonly #site: Site;

  constructor(site: Site) {
    this.#site = site;
  }

  get main(): Locator {
    return this.#site.page.getByRole('main');
  }

  /** Without loading the page again. */
  go(path: string): Promise<void> {
    return this.#site.page.evaluate((address) => history.pushState(null, '', address), `/en${path}`);
  }

  expectGames(titles: string[], within = this.main): Promise<void> {
    return expect(within.locator('[data-game] strong')).toHaveText(titles);
  }

  offer(title: string, within = this.main): Promise<void> {
    return within.locator('[data-game]', { hasText: title }).first().click();
  }

  async start(title: string, mode: 'Play demo' | 'Play for real', within = this.main): Promise<void> {
    await this.offer(title, within);
    await this.#site.page.getByRole('dialog').getByRole('button', { name: mode }).click();
    await expect(this.note(title)).toBeVisible();
  }

  inGame(title: string, button: string): Promise<void> {
    return this.frame(title).contentFrame().getByRole('button', { name: button }).click();
  }

  frame(title: string): Locator {
    return this.#site.page.locator(`iframe[title="${title}"]`);
  }

  /** A field in the game, whose text is lost if the frame reloads. */
  note(title: string): Locator {
    return this.frame(title).contentFrame().getByLabel('Note');
  }
}
