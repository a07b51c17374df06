import { AREAS } from '#server/reference/areas.ts';
import { UserError } from '#server/user-error.ts';
import { Backend, Unreachable } from './backend.ts';
import { checkBet } from './bet-checks.ts';
import { checkHub, type HubOptions } from './hub-checks.ts';
import { demand, Fault, Findings, type Report } from './report.ts';
import { checkRoutes, type Visitors } from './route-checks.ts';

export interface ConformOptions extends HubOptions {
  /** What comes before `/api`. */
  readonly url: string;
  readonly credentials: { readonly UserName: string; readonly Password: string } | null;
  readonly mayBet: boolean;
}

/** Throws a `UserError` if nothing answers at the address, or the credentials are wrong. */
export async function checkBackend(options: ConformOptions): Promise<Report> {
  const { url, timeoutMs } = options;
  const findings = new Findings();
  const visitor = new Backend(url, timeoutMs);

  await visitor.send('GET /api/user/current', {}).catch((error: unknown) => {
    if (error instanceof Unreachable)
      throw new UserError(`Nothing answers HTTP at ${url}: ${error.message}.`);
  });
  await findings.check('session', 'a visitor is nobody', async () => {
    demand((await visitor.call('GET /api/user/current')).User === null, 'it names a user');
  });

  const member = await signIn(findings, options);
  const picks = await checkHub(findings, options, member?.user.HubKey ?? null);
  await checkRoutes(findings, { visitor, member }, picks);

  if (member && options.mayBet) await checkBet(findings, member.backend, picks);
  else findings.skip('betting', 'placing a bet', 'placing a bet needs --bet');

  if (member) {
    await findings.check('session', 'signing out ends the session', async () => {
      await member.backend.call('POST /api/auth/logout');
      await member.backend.expectRefusal('GET /api/user/balance', {}, 'NotSignedIn');
    });
  }
  return findings.report(['hub', ...AREAS.map(({ name }) => name)]);
}

async function signIn(
  findings: Findings,
  { url, timeoutMs, credentials }: ConformOptions,
): Promise<Visitors['member']> {
  if (!credentials) return null;

  const backend = new Backend(url, timeoutMs);
  const user = await findings.check('session', 'signing in starts a session', async () => {
    const answer = await backend.attempt('POST /api/auth/login', credentials).catch((error: unknown) => {
      throw error instanceof Fault ? new Fault(error.message) : error;
    });
    if (!answer.ok) throw new UserError(`${credentials.UserName} cannot sign in: ${answer.reason.Name}.`);

    const { User } = await backend.call('GET /api/user/current');
    demand(User?.ID === answer.value.ID, 'its cookie does not bring the same user back');
    return answer.value;
  });

  return user ? { backend, user } : null;
}
