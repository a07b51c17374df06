import { z } from 'zod';
import { CASINO_CATEGORIES, CASINO_PRODUCTS, type Jackpot, type ListedGame } from '#contract/casino.ts';
import type { Currency } from '#core/money.ts';
import type { Casino } from './casino.ts';
import type { GameProvider } from './game-provider.ts';
import { countryCode, currencyCode, webAddress } from './settings.ts';
import { type Credentials, signedHeaders } from './signature.ts';

const MAX_ANSWER_BYTES = 16 * 1024 * 1024;

const key = z.string().regex(/^\w[\w.:-]{0,127}$/, 'expected letters, digits and _ . : -');
const label = z
  .string()
  .min(1)
  .max(120)
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'expected no control characters');

/** A provider knows categories and currencies that this site does not. */
function knownOf<Item extends string>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z
    .array(z.string())
    .default([])
    .transform((given) => given.flatMap((text) => item.safeParse(text).data ?? []));
}

const listedGame = z.object({
  identifier: key,
  name: label.nullish(),
  title: label,
  provider: key.nullish(),
  categories: knownOf(z.enum(CASINO_CATEGORIES)),
  product: z.enum(CASINO_PRODUCTS).nullish(),
  isLive: z.boolean().default(false),
  hasDemo: z.boolean().default(false),
  returnPercent: z
    .string()
    .regex(/^\d{1,3}(\.\d{1,4})?$/)
    .nullable()
    .default(null),
  imageUrl: webAddress.max(500).nullable().default(null),
  closedCountries: z.array(countryCode).default([]),
  closedCurrencies: knownOf(currencyCode),
});

const jackpotList = z.object({
  Jackpots: z
    .array(z.object({ Id: key, Name: label, Amount: z.string().regex(/^\d{1,20}(\.\d{1,8})?$/) }))
    .max(100),
});

/** Rejects with a sentence for the operator's log. */
async function fetchJson<Shape>(
  url: string | URL,
  request: RequestInit,
  schema: z.ZodType<Shape>,
): Promise<Shape> {
  const response = await fetch(url, { ...request, redirect: 'error' });
  if (!response.ok) {
    await response.body?.cancel();
    throw new Error(`It answered ${response.status}.`);
  }

  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > MAX_ANSWER_BYTES) throw new Error(`Its answer has more than ${MAX_ANSWER_BYTES} bytes.`);
    chunks.push(chunk);
  }

  const answer = schema.safeParse(JSON.parse(new TextDecoder().decode(Buffer.concat(chunks))));
  if (!answer.success) throw new Error(faultOf(answer.error));
  return answer.data;
}

function faultOf({ issues: [issue] }: z.ZodError): string {
  return `${issue?.path.join('.')}: ${issue?.message}.`;
}

function inCurrency({ Jackpots }: z.output<typeof jackpotList>, currency: Currency): Jackpot[] {
  return Jackpots.map((jackpot) => ({ ...jackpot, Currency: currency }));
}

/** A provider named in the configuration. Its three calls are signed as it signs its own to the wallet. */
export function httpProvider({ clock, log }: Casino, credentials: Credentials, url: string): GameProvider {
  const { caller } = credentials;

  function ask<Shape>(
    action: string,
    input: object,
    schema: z.ZodType<Shape>,
    signal: AbortSignal,
  ): Promise<Shape> {
    const body = JSON.stringify(input);
    const headers = signedHeaders(credentials, action, body, clock.now());

    return fetchJson(
      `${url.replace(/\/$/, '')}/${action}`,
      { method: 'POST', headers, body, signal },
      schema,
    );
  }

  return {
    caller,
    isSandbox: false,

    async games(signal) {
      const { Games } = await ask('games', {}, z.object({ Games: z.array(z.unknown()) }), signal);
      const entries = Games.map((entry) => listedGame.safeParse(entry));
      const faults = entries.flatMap(({ error }, index) => (error ? [`${index}.${faultOf(error)}`] : []));
      if (faults.length > 0)
        log.warn(`Left out ${faults.length} games of ${caller}. The first: Games.${faults[0]}`);

      return entries.flatMap(({ data }): ListedGame[] =>
        data
          ? [
              {
                ...data,
                name: data.name ?? data.identifier,
                provider: data.provider ?? caller,
                product: data.product ?? (data.isLive ? 'live-casino' : 'casino'),
              },
            ]
          : [],
      );
    },

    async launch({ game, token, currency, isDemo, isMobile, language }, signal) {
      const order = {
        Game: game.identifier,
        Provider: game.provider,
        Token: token,
        Currency: currency,
        IsDemo: isDemo,
        IsMobile: isMobile,
        Language: language,
      };

      return (await ask('launch', order, z.object({ Url: webAddress }), signal)).Url;
    },

    jackpots: async (currency, signal) =>
      inCurrency(await ask('jackpots', { Currency: currency }, jackpotList, signal), currency),
  };
}

export async function fetchJackpotDisplay(
  url: string,
  id: string,
  currency: Currency,
  signal: AbortSignal,
): Promise<Jackpot[]> {
  const address = new URL(url);
  address.searchParams.set('id', id);
  address.searchParams.set('currency', currency);

  return inCurrency(await fetchJson(address, { signal }, jackpotList), currency);
}
