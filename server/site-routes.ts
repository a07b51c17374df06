import type { SiteConfig, siteRoutes } from '#contract/routes/site.ts';
import { type Currency, formatAmount } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from './auth/demo-accounts.ts';
import type { Config } from './config.ts';
import type { Handlers } from './http/handlers.ts';

export function siteHandlers({ standIns, smtp, accounts, house }: Config): Handlers<typeof siteRoutes> {
  const currencies = Object.keys(house.rules.limits) as Currency[];
  const thresholds = currencies.flatMap((currency) => {
    const { referAbove } = house.risk[currency];

    return referAbove === null ? [] : [[currency, formatAmount(referAbove, currency)] as const];
  });

  const site: SiteConfig = {
    DemoAccount: standIns.demoAccounts
      ? { UserName: DEMO_ACCOUNTS[0].userName, Password: DEMO_PASSWORD }
      : null,
    HasOutbox: standIns.outbox && !smtp,
    LowBalanceModals: accounts.lowBalanceModals,
    AddFundsButtons: accounts.addFundsButtons,
    DefaultCurrency: currencies[0] ?? 'EUR',
    HouseRules: house.rules,
    RulesVersion: house.rulesVersion,
    ReferAbove: Object.fromEntries(thresholds),
  };

  return {
    'GET /api/admin/config/get': async () => succeed(site),
  };
}
