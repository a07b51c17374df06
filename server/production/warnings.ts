import type { Config } from '#server/config.ts';
import type { Sql } from '#server/database/database.ts';

interface Surroundings {
  readonly isEmbedded: boolean;
  readonly isSimulated: boolean;
}

/** What production allows, but an operator should know of. */
export async function productionWarnings(config: Config, sql: Sql, around: Surroundings): Promise<string[]> {
  const demoUser = await sql.selectFrom('users').select('id').where('is_demo', '=', true).executeTakeFirst();
  const standIns = [
    ...Object.entries(config.standIns).flatMap(([name, isOn]) => (isOn ? `standIns.${name}` : [])),
    ...(config.payments.provider === 'sandbox' ? ['the payment sandbox'] : []),
    ...(config.casino.sandbox ? ['the casino sandbox'] : []),
  ];

  return [
    standIns.length > 0 && `Stand-ins are switched on: ${standIns.join(', ')}.`,
    demoUser && 'This database has run as a demo, so its balances may hold play money.',
    around.isSimulated && 'The feed is the simulator, so its matches and results are made up.',
    around.isEmbedded && 'The embedded database may not survive a power cut. Set DATABASE_URL.',
    config.trustedProxies.length === 0 &&
      'No trustedProxies are set. Behind a proxy, all players share one address and its rate limits.',
    !config.smtp && 'No smtp is set, so a lost password cannot be reset by mail.',
  ].filter((warning) => typeof warning === 'string');
}
