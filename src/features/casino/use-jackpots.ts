import { type UseQueryResult, useQueries, useQuery } from '@tanstack/react-query';
import { useBoard } from '#client/feed/board.ts';
import { useLastKnown } from '#client/feed/listing.ts';
import { load } from '#client/http.ts';
import { JACKPOTS_BOARD, type JackpotsBoard } from '#contract/boards.ts';
import type { HouseJackpot, Jackpot } from '#contract/casino.ts';
import {
  INTEGRATION_KEYS,
  INTEGRATIONS,
  type Integration,
  type JackpotsKey,
} from '#contract/casino-integrations.ts';
import { providerTitle } from './catalogue.ts';
import { useIsSlowMode } from './saved.ts';
import { useAudience } from './use-audience.ts';
import { useCatalogue, useLobby } from './use-catalogue.ts';

const POLL_MS = 30_000;

/** On a slow connection nothing is asked for twice. */
export function usePollMs(): number | false {
  return !useIsSlowMode() && POLL_MS;
}

export interface HousePots {
  readonly colossus: HouseJackpot | null;
  readonly mysteries: readonly HouseJackpot[];
}

export function useHouseJackpots(): UseQueryResult<HousePots> {
  const Currency = useAudience()?.currency;

  return useQuery({
    queryKey: ['jackpots', 'house', Currency],
    async queryFn() {
      const { ColossusJackpot, Jackpots } = await load('GET /api/mysteryjackpots/get', { Currency });
      const mysteries = Jackpots.toSorted((one, other) => Number(other.MustDropBy) - Number(one.MustDropBy));

      return { colossus: ColossusJackpot, mysteries };
    },
    enabled: Currency !== undefined,
    refetchInterval: usePollMs(),
  });
}

export function useLiveAmount({ Id, Amount, Currency }: Jackpot): string {
  const board = useBoard<JackpotsBoard>(JACKPOTS_BOARD);

  return useLastKnown(board?.[Currency]?.[Id]) ?? Amount;
}

export interface ProviderJackpot extends Jackpot {
  readonly key: string;
  /** Null for one from the external display cache. */
  readonly providerName: string | null;
}

/** Those of the providers that have a game here. A sandbox would only repeat the house's. */
export function useProviderJackpots(): ProviderJackpot[] {
  const Currency = useAudience()?.currency;
  const { games } = useCatalogue().catalogue;
  const displayIds = useLobby().data?.JackpotDisplayIds ?? [];
  const refetchInterval = usePollMs();

  const ofProviders = INTEGRATION_KEYS.flatMap((key) => {
    const { jackpots: path }: Integration = INTEGRATIONS[key];
    if (!path || !games.some(({ integration, isSandbox }) => integration === key && !isSandbox)) return [];

    return { key, name: providerTitle(key), ask: () => load(`GET ${path}` as JackpotsKey, { Currency }) };
  });
  const ofDisplays = displayIds.map((id) => ({
    key: `display:${id}`,
    name: null,
    ask: () => load('GET /api/casino/jackpotDisplay', { id, Currency }),
  }));

  return useQueries({
    queries: [...ofProviders, ...ofDisplays].map(({ key, name, ask }) => ({
      queryKey: ['jackpots', key, Currency],
      queryFn: async () =>
        (await ask()).Jackpots.map((jackpot) => ({
          ...jackpot,
          key: `${key}/${jackpot.Id}`,
          providerName: name,
        })),
      retry: false,
      refetchInterval,
    })),
  }).flatMap(({ data }) => data ?? []);
}
