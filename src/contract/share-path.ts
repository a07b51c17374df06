import { MAX_SINGLES } from '#core/check-legs.ts';
import { SLIP_TABS, type SlipTab } from '#core/slip.ts';

// A link is /betslip/TAB/ID-ID-..., with `b` after a banker. It holds no stakes, and no query, which the site strips.

export interface SlipOutline {
  readonly tab: SlipTab;
  readonly oddIds: readonly number[];
  readonly bankers: readonly number[];
}

interface SharedSlip {
  readonly tab: SlipTab;
  readonly selections: readonly { readonly oddId: number; readonly isBanker: boolean }[];
}

export function sharePath({ tab, selections }: SharedSlip): string {
  const legs = selections.map(({ oddId, isBanker }) => (isBanker && tab === 'system' ? `${oddId}b` : oddId));

  return `/betslip/${tab}/${legs.join('-')}`;
}

export function readSharePath(tabName: string, legText: string): SlipOutline | null {
  const tab = SLIP_TABS.find((known) => known === tabName.toLowerCase());
  const legs = [...new Set(legText.toLowerCase().split('-'))];
  if (!tab || legs.length > MAX_SINGLES || !legs.every((leg) => /^[1-9]\d{0,14}b?$/.test(leg))) return null;

  const idOf = (leg: string): number => Number.parseInt(leg, 10);
  return { tab, oddIds: legs.map(idOf), bankers: legs.filter((leg) => leg.endsWith('b')).map(idOf) };
}
