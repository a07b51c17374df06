import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { SiteConfig } from '#contract/routes/site.ts';
import { load } from './http.ts';

const RETRY_MS = 10_000;

export async function loadSiteConfig(): Promise<SiteConfig> {
  const config: SiteConfig | null = await load('GET /api/admin/config/get', {});
  if (!config?.HouseRules) throw new Error('The configuration is empty.');

  return config;
}

export function useSiteConfig(): UseQueryResult<SiteConfig> {
  return useQuery({
    queryKey: ['config'],
    queryFn: loadSiteConfig,
    refetchInterval: ({ state }) => state.status === 'error' && RETRY_MS,
  });
}
