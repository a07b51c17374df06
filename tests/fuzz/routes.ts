import { INTEGRATIONS } from '#contract/casino-integrations.ts';
import type { RefusalName } from '#contract/refusals.ts';
import { signedHeaders } from '#server/casino/signature.ts';
import type { NamedSchemas } from '#server/reference/json-schema.ts';
import { type DescribedOperation, describeOperations } from '#server/reference/openapi.ts';
import { type Caller, OPERATIONS } from '#server/reference/operations.ts';
import { SIGNATURE_HEADER, sign } from '#server/sandbox/signature.ts';
import { PLAY_CONFIG } from '#tests/support/play-everything.ts';
import { Generator } from './generate.ts';
import { mutate, placesIn, toJson, toQuery, withValue } from './mutate.ts';
import type { FuzzRun } from './run.ts';
import { launchInputs, otherInputs } from './sound-inputs.ts';
import type { Target } from './target.ts';

type Role = 'visitor' | 'player' | 'highRoller' | 'demoUser' | 'agent' | 'staff';

/** The first role gets most of the cases. */
const ROLES: Readonly<Record<Caller, readonly Role[]>> = {
  anyone: ['player', 'visitor', 'demoUser', 'agent', 'staff'],
  'signed-in': ['player', 'highRoller', 'demoUser', 'agent', 'staff'],
  agent: ['agent'],
  staff: ['staff'],
  'game-provider': ['visitor'],
  'payment-provider': ['visitor'],
};

/** What a schema refuses never reaches a route's own code, so a sample of it is enough. */
const REFUSED_SENT_ONE_IN = 6;
const SCHEMAS = new Map(OPERATIONS.map(({ key, input }) => [key, input]));

const CASES = { GET: 4, POST: 12 };

/** Routes that close doors for others go last, in this order. */
const LATE = [
  // A player's newest game sessions push out the oldest.
  new RegExp(
    Object.values(INTEGRATIONS)
      .map(({ launch }) => `^GET ${launch}$`)
      .join('|'),
  ),
  /^POST \/api\/desk\/(markets|referrals|withdrawals)/,
  /saferGambling\/setLimit|EndGameSession/,
  /timeOut|selfExclude|closeAccount/,
  /\/(un)?lock$/,
  /changePassword/,
  // Signing in ends the session that the caller had.
  /^POST \/api\/auth\/(login|register|setPassword|logout)/,
];

/** What breaks a database or a table look-up, tried in every field. */
const TEXT_TRAPS = [(text: string) => `${text}\0`, (text: string) => `${text}\ud800`, () => 'constructor'];
const NUMBER_TRAPS = [2 ** 31, Number.MAX_SAFE_INTEGER];

const everTaken = new Set<string>();

/** Such as `withdraw` or `desk/documents`: routes that share one speak of the same ids. */
function topicOf(key: string): string {
  const [, topic = ''] = /\/api\/((?:desk|user)\/\w+|\w+)/.exec(key) ?? [];

  return { bets: 'betslip', cashout: 'betslip', payments: 'withdraw', transfer: 'x1' }[topic] ?? topic;
}

export async function fuzzRoutes(run: FuzzRun, round: number, target: Target): Promise<void> {
  const chance = run.chanceFor('routes', round);
  const named: NamedSchemas = {};
  const generator = new Generator(chance, named);
  const sound = new Map<string, unknown[]>();

  function remember(key: string, input: unknown): void {
    sound.set(key, [...(sound.get(key) ?? []), input]);
    generator.learn(input, topicOf(key));
  }

  for (const { key, input, answer } of target.cast.exchanges) {
    generator.learn(answer, topicOf(key));
    remember(key, input);
  }
  for (const [key, input] of [...(await launchInputs(target.cast)), ...(await otherInputs(target.cast))])
    remember(key, input);

  async function send(
    operation: DescribedOperation,
    role: Role,
    input: unknown,
    isWorthSending = false,
  ): Promise<void> {
    const { key, method, path, refusals } = operation;
    const text = method === 'GET' ? toQuery(input) : toJson(input);
    if (!isWorthSending && !passesSchema(key, text) && !chance.oneIn(REFUSED_SENT_ONE_IN)) return;

    await run.attempt('routes', key, `${role} ${text}`, async () => {
      const headers = headersOf(operation, role, text, target);
      const response = await target.served.app.inject(
        method === 'GET'
          ? { url: `${path}?${text}`, headers }
          : { method: 'POST', url: path, headers, body: text },
      );
      target.demandNoErrors();
      if (response.statusCode >= 500) throw new Error(`It answered ${response.statusCode}.`);

      const answer = response.json<{ Name: RefusalName }>();
      if (response.statusCode === 200) {
        everTaken.add(key);
        generator.learn(answer, topicOf(key));
        if (!sound.has(key)) sound.set(key, [input]);
      } else if (!refusals.includes(answer.Name)) {
        throw new Error(`${answer.Name} is not among its declared refusals.`);
      }
      if (answer.Name === 'NotSignedIn' && role !== 'visitor' && !path.startsWith('/api/auth/'))
        throw new Error('The session has ended, so the fuzzing no longer gets in.');
      if (answer.Name === 'TooManyAttempts') await target.forgetAttempts();
      return response.statusCode === 200;
    });
  }

  /** Input that was taken before, with some fields made anew, or input that is all new. */
  function plausible({ key, input }: DescribedOperation): unknown {
    const made = generator.value(input, topicOf(key)) as Record<string, unknown>;
    const known = chance.oneIn(4) ? undefined : chance.pick(sound.get(key) ?? []);
    const changes = Object.entries(made).filter(([name]) => chance.oneIn(name in Object(known) ? 8 : 2));
    const value: Record<string, unknown> = known ? { ...known, ...Object.fromEntries(changes) } : made;

    for (const name of ['RequestId', 'TransactionId'])
      if (name in value && !chance.oneIn(4)) value[name] = generator.uuid();
    if ('Email' in value && 'UserName' in value && !chance.oneIn(4)) {
      value.UserName = generator.uuid().slice(0, 8);
      value.Email = `${value.UserName}@example.com`;
    }
    return value;
  }

  const rank = ({ key, method }: DescribedOperation) =>
    LATE.findIndex((late) => late.test(key)) + (method === 'GET' ? 0 : 0.5);
  const operations = describeOperations(named)
    .map((operation) => ({ operation, order: rank(operation) + chance.next() / 2 }))
    .sort((left, right) => left.order - right.order)
    .map(({ operation }) => operation);

  // A first look at the lists teaches the ids that the other routes take.
  for (const operation of operations.filter(({ method, input }) => method === 'GET' && !input.required))
    await send(operation, ROLES[operation.access][0] as Role, {});

  for (const operation of operations) {
    const roles = ROLES[operation.access];
    const main = roles[0] as Role;
    const hasFields =
      operation.input.properties === undefined || Object.keys(operation.input.properties).length > 0;

    for (const role of roles.slice(1)) await send(operation, role, plausible(operation), true);
    for (let count = hasFields ? CASES[operation.method as 'GET' | 'POST'] : 1; count > 0; count--) {
      const role = chance.oneIn(4) ? chance.pick(roles) : main;
      await send(operation, role, count % 2 ? plausible(operation) : mutate(chance, plausible(operation)));
    }

    for (const [name, field] of Object.entries(operation.input.properties ?? {})) {
      if (field.enum || field.$ref || field.format === 'uuid' || field.maximum !== undefined) continue;

      const base = {
        [name]: generator.value(field, topicOf(operation.key), name),
        ...Object(plausible(operation)),
      };
      const [path, value] =
        chance.pick(placesIn(base[name], [name]).filter(([, leaf]) => typeof leaf !== 'object')) ?? [];
      const traps =
        typeof value === 'string'
          ? TEXT_TRAPS.map((trap) => trap(value))
          : typeof value === 'number'
            ? NUMBER_TRAPS
            : [];
      for (const trap of traps) {
        const fresh = 'RequestId' in base ? { ...base, RequestId: generator.uuid() } : base;
        await send(operation, main, withValue(fresh, path ?? [], trap));
      }
    }
  }

  run.neverTaken.splice(
    0,
    Infinity,
    ...operations
      .map(({ key }) => key)
      .filter((key) => !everTaken.has(key))
      .sort(),
  );
}

function passesSchema(key: string, text: string): boolean {
  const input = key.startsWith('GET') ? Object.fromEntries(new URLSearchParams(text)) : JSON.parse(text);

  return SCHEMAS.get(key)?.safeParse(input).success === true;
}

function headersOf({ access, path }: DescribedOperation, role: Role, body: string, target: Target) {
  const { key: caller, secret } = target.provider;
  if (access === 'game-provider')
    return signedHeaders({ caller, secret }, path.split('/').at(-1) ?? '', body, Date.now());

  return {
    'content-type': 'application/json',
    cookie: role === 'visitor' ? '' : target.cast[role].cookie,
    ...(access === 'payment-provider' && {
      [SIGNATURE_HEADER]: sign(PLAY_CONFIG.payments.callbackSecret, body, Date.now()),
    }),
  };
}
