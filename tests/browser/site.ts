import { expect, type Locator, type Page } from 'playwright/test';

/** The site as a player handles it. */
export class Site {
  readonly page: Page;
  readonly url: string;

  constructor(page: Page, url: string) {
    this.page = page;
    this.url = url;
  }

  get balance(): Locator {
    return this.page.locator('[data-balance]');
  }

  get placeButton(): Locator {
    return this.page.getByRole('button', { name: /^Place bet/ });
  }

  get selections(): Locator {
    return this.page.locator('[data-selection-id]');
  }

  get tickets(): Locator {
    return this.page.locator('[data-ticket-id]');
  }

  /** The betting panel's open tab. */
  get panel(): Locator {
    return this.page.getByRole('tabpanel', { name: /^(Betslip|Pending|History|My bets|Settings)/ });
  }

  async open(path = '/en/sport'): Promise<void> {
    await this.page.goto(this.url + path);
    await this.expectFeed('live');
  }

  async inNewTab(path?: string): Promise<Site> {
    const other = new Site(await this.page.context().newPage(), this.url);
    await other.open(path);

    return other;
  }

  expectFeed(state: 'live' | 'stale'): Promise<void> {
    return expect(this.page.locator('html')).toHaveAttribute('data-feed', state);
  }

  /** The page's own title comes first and soon goes, so this waits for the server's. */
  async expectTitle(title: string): Promise<void> {
    const { pathname } = new URL(this.page.url());

    await expect(this.page.locator(`meta[name="pitchside-page"][content="${pathname}"]`)).toBeAttached();
    await expect(this.page).toHaveTitle(`${title} · Pitchside`);
  }

  /** The matches in the page's main part, from the top. */
  listedIds(): Promise<number[]> {
    return this.page
      .locator('main [data-match-id]')
      .evaluateAll((all) => all.map((one) => Number(one.getAttribute('data-match-id'))));
  }

  expectListed(...matches: { id: number }[]): Promise<void> {
    return expect.poll(() => this.listedIds()).toEqual(matches.map(({ id }) => id));
  }

  match({ id }: { id: number }): Locator {
    return this.page.locator(`main [data-match-id="${id}"]`);
  }

  price(oddId: number): Locator {
    return this.page.locator(`button[data-odd-id="${oddId}"]`);
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  field(label: string): Locator {
    return this.page.getByRole('textbox', { name: label, exact: true });
  }

  /** The amount beside a label in the betting panel. */
  figure(label: string): Locator {
    return this.panel.locator(`dt:text-is("${label}") + dd`);
  }

  async pick(...oddIds: number[]): Promise<void> {
    for (const oddId of oddIds) {
      await this.price(oddId).click();
      await expect(this.price(oddId)).toHaveAttribute('aria-pressed', 'true');
    }
  }

  tab(name: string): Promise<void> {
    return this.page.getByRole('tab', { name }).click();
  }

  async place(): Promise<void> {
    await this.placeButton.click();
    await expect(this.panel.getByText(/^(Bet|\d+ bets) placed\.$/)).toBeVisible();
  }
}
