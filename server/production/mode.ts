import type { ProductionSettings } from './settings.ts';

const PRODUCTION_RATES = { addressPerMinute: 1200, playerPerMinute: 600, hubConnectionsPerMinute: 120 };
/** Long enough for a load balancer that probes every two seconds to see two failures. */
const PRODUCTION_NOTICE_MS = 5000;

export type Rates = Record<keyof typeof PRODUCTION_RATES, number | null>;

interface Given extends ProductionSettings {
  readonly demo?: boolean | undefined;
}

export interface ModeSettings {
  readonly demo: boolean;
  readonly standIns: Record<keyof Given['standIns'], boolean>;
  readonly security: Given['security'] & { readonly contentPolicy: boolean };
  readonly limits: Rates;
  readonly log: { readonly format: 'text' | 'json'; readonly requests: boolean };
  readonly stop: { readonly noticeMs: number; readonly deadlineMs: number };
}

/** The settings whose defaults differ between a demo, a plain server and production. */
export function withModeDefaults(given: Given): ModeSettings {
  const { production, demo = !production, standIns, security, limits, log, stop } = given;
  const rate = (name: keyof Rates): number | null => {
    const usual = production ? PRODUCTION_RATES[name] : null;
    return limits[name] === undefined ? usual : limits[name];
  };

  return {
    demo,
    standIns: {
      demoAccounts: standIns.demoAccounts ?? demo,
      outbox: standIns.outbox ?? demo,
      documentCheck: standIns.documentCheck ?? demo,
      trader: standIns.trader ?? demo,
      withdrawalApproval: standIns.withdrawalApproval ?? demo,
      agentsPlayMoney: standIns.agentsPlayMoney ?? !production,
    },
    security: { ...security, contentPolicy: security.contentPolicy ?? production },
    limits: {
      addressPerMinute: rate('addressPerMinute'),
      playerPerMinute: rate('playerPerMinute'),
      hubConnectionsPerMinute: rate('hubConnectionsPerMinute'),
    },
    log: { format: log.format ?? (production ? 'json' : 'text'), requests: log.requests ?? production },
    stop: { ...stop, noticeMs: stop.noticeMs ?? (production ? PRODUCTION_NOTICE_MS : 0) },
  };
}
