import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { SiteConfig } from '#contract/routes/site.ts';
import { load } from './http.ts';

export function useSiteConfig(): UseQueryResult<SiteConfig> {
  return useQuery({ queryKey: ['config'], queryFn: () => load('GET /api/admin/config/get', {}) });
}
