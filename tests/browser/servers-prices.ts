import { expect } from 'playwright/test';
import { ApiClient } from '#tests/support/api-client.ts';
import type { TestServer } from '#tests/support/test-server.ts';

/** Runs in the page. */
export function shownPrices() {
  return [...document.querySelectorAll<HTMLElement>('main button[data-odd-id]')].map((button) => ({
    ID: Number(button.dataset.oddId),
    Value: button.ariaLabel?.split(', ').at(-1),
    IsSuspended: button.ariaDisabled === 'true',
  }));
}

/** The page shows each of the server's live matches, and every price is the server's, locked or open as it is there. */
export async function expectServersPrices(
  page: { evaluate(script: typeof shownPrices): Promise<ReturnType<typeof shownPrices>> },
  server: TestServer,
): Promise<void> {
  const { Matches } = await new ApiClient(server.url).call('GET /api/feed/live', {});
  const quoted = new Map(Matches.flatMap((match) => match.PreviewOdds).map((odd) => [odd.ID, odd]));

  await expect(async () => {
    const shown = await page.evaluate(shownPrices);
    const ids = shown.map(({ ID }) => ID);

    expect(Matches.filter(({ PreviewOdds }) => !PreviewOdds.some(({ ID }) => ids.includes(ID)))).toEqual([]);
    expect(ids.map((id) => quoted.get(id))).toMatchObject(shown);
  }).toPass({ timeout: 20_000, intervals: [100] });
}
