import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { INTEGRATIONS, type Integration } from '#contract/casino-integrations.ts';
import { hasAccess } from '#contract/roles.ts';
import { ROUTES, type RouteKey } from '#contract/routes/index.ts';
import type { Route } from '#contract/routes/route.ts';
import type { User } from '#contract/routes/user.ts';
import { areaOf } from '#server/reference/areas.ts';
import type { Backend } from './backend.ts';
import type { Pick } from './hub-checks.ts';
import { demand, Fault, type Findings } from './report.ts';

/** GETs that start a game session. */
const LAUNCHES = (Object.values(INTEGRATIONS) as Integration[]).flatMap(({ launch, demoLaunch }) => [
  `GET ${launch}`,
  `GET ${demoLaunch}`,
]);

/** POSTs that change nothing. */
const QUOTES = /^POST \/api\/betslip\/(getBetslip|getSelectionsStatus|getAccumulatorBonus|removeSelection)$/;
const NOT_FOR_OTHERS = /\/api\/demo\//;

export interface Visitors {
  readonly visitor: Backend;
  /** Null without credentials. */
  readonly member: { readonly backend: Backend; readonly user: User } | null;
}

/** Calls every route that only reads, with and without a session. */
export async function checkRoutes(
  findings: Findings,
  { visitor, member }: Visitors,
  picks: Pick[],
): Promise<void> {
  const samples = samplesOf(picks[0]);

  for (const key of Object.keys(ROUTES) as RouteKey[]) {
    const isRead = key.startsWith('GET') ? !LAUNCHES.includes(key) : QUOTES.test(key);
    if (!isRead || NOT_FOR_OTHERS.test(key)) continue;

    const route: Route = ROUTES[key];
    const area = areaOf(key.slice(key.indexOf('/'))).name;
    const input = inputOf(route, samples);

    if (route.access !== 'anyone')
      await findings.check(area, `${key} as a visitor`, () =>
        visitor.expectRefusal(key, input, 'NotSignedIn'),
      );

    if (hasAccess(member?.user, route.access))
      await findings.check(area, key, () => read(member?.backend ?? visitor, key, input));
    else if (member)
      await findings.check(area, `${key} as another role`, () =>
        member.backend.expectRefusal(key, input, 'NoPrivilegesException'),
      );
    else findings.skip(area, key, 'signed-in checks need --user');
  }

  await findings.check('betting', 'unreadable input is refused', () =>
    visitor.expectRefusal('POST /api/betslip/getBetslip', { OddIDs: 'none' }, 'InvalidInput'),
  );
  await findings.check('betting', "the API knows the hub's selections", async () => {
    if (picks.length === 0) throw new Fault('the hub showed no open selection', 'skipped');

    const OddIDs = picks.map(({ odd }) => odd.ID);
    const { Selections } = await visitor.call('POST /api/betslip/getBetslip', { OddIDs });
    const isShared = picks.some(({ match, odd }) =>
      Selections.some(({ OddID, Terms }) => OddID === odd.ID && Terms.Match.ID === match.ID),
    );
    demand(isShared, `it has none of ${OddIDs.join(', ')} under the same match`);
  });
}

async function read(backend: Backend, key: RouteKey, input: object): Promise<void> {
  if (!ROUTES[key].input.safeParse(input).success)
    throw new Fault('there was nothing to ask about', 'skipped');

  const answer = await backend.attempt(key, input);
  if (answer.ok) return;

  const { Name, Message } = answer.reason;
  if (Name === 'NotFound' && Object.keys(input).length === 0)
    throw new Fault('it is not served (404)', 'absent');
  demand(!['InvalidInput', 'NotSignedIn'].includes(Name), `sound input was refused with ${Name}: ${Message}`);
  throw new Fault(`some look-ups were refused with ${Name}`, 'skipped');
}

/** By a field's name in lower case. */
function samplesOf(pick: Pick | undefined): Record<string, unknown> {
  const now = new Date();

  return {
    ...(pick && {
      matchid: pick.match.ID,
      tournamentid: pick.match.Tournament.ID,
      oddid: pick.odd.ID,
      oddids: [pick.odd.ID],
      text: pick.match.SportType.OriginalName,
    }),
    requestid: randomUUID(),
    page: 'home',
    date: now.toISOString(),
    minutes: 60,
    month: now.getUTCMonth() + 1,
    year: now.getUTCFullYear(),
    lang: 'en-US',
    path: '/privacy-policy',
    name: 'privacy-policy',
    id: '1',
  };
}

/** Only the fields that the route cannot do without. */
function inputOf({ input }: Route, samples: Record<string, unknown>): object {
  const fields = input instanceof z.ZodObject ? Object.entries<z.ZodType>(input.shape) : [];

  return Object.fromEntries(
    fields.flatMap(([name, schema]) => {
      const sample = samples[name.toLowerCase()];
      return schema.safeParse(undefined).success || sample === undefined ? [] : [[name, sample]];
    }),
  );
}
