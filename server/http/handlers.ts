import type { IncomingHttpHeaders } from 'node:http';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { REFUSAL_STATUS, type Refusal } from '#contract/refusals.ts';
import { hasAccess } from '#contract/roles.ts';
import { ROUTES } from '#contract/routes/index.ts';
import type { Route } from '#contract/routes/route.ts';
import { SESSION_LIFETIME_MS, type Session, type Sessions } from '#server/auth/sessions.ts';
import { type Answer, refuse } from '#server/refusal.ts';

export const SESSION_COOKIE = 'pitchside_session';
const SAME_SITE_COOKIE = { sameSite: 'lax', secure: 'auto' } as const;
const CROSS_SITE_COOKIE = { sameSite: 'none', secure: true, partitioned: true } as const;
const STAKE_FIELDS = new Set<PropertyKey>(['Stake', 'SystemStakes', 'InsuranceCover']);

/** Who is calling. Behind one of the `trustedProxies`, the address is the one that it forwards. */
export interface Client {
  readonly address: string;
  readonly headers: IncomingHttpHeaders;
}

export interface Call<Access extends Route['access']> {
  readonly session: Access extends 'anyone' ? Session | null : Session;
  readonly token: string;
  readonly client: Client;
  /** Sets the session cookie, or clears it. */
  setToken(token: string | null): void;
}

export type Handler<Declared extends Route> = (
  input: z.output<Declared['input']>,
  call: Call<Declared['access']>,
) => Promise<Answer<z.output<Declared['output']>>>;

export type Handlers<Table extends Record<string, Route>> = { [Key in keyof Table]: Handler<Table[Key]> };

/** A request over a rate limit. */
export interface Excess {
  readonly refusal: Refusal;
  readonly retryAfterS: number;
}

interface RouteGuards {
  /** Otherwise the cookie is `Secure` only if the request came over HTTPS. */
  readonly isAlwaysSecure: boolean;
  countPlayer(userId: number): Promise<Excess | null>;
}

interface RequestNotes {
  readonly userId?: number;
  readonly refusal?: string;
}

const notes = new WeakMap<FastifyRequest, RequestNotes>();

/** Who made a request and why it was refused, for its log line and the metrics. */
export function notesOn(request: FastifyRequest): RequestNotes {
  return notes.get(request) ?? {};
}

export function sendExcess(reply: FastifyReply, { refusal, retryAfterS }: Excess): FastifyReply {
  return sendRefusal(reply.header('retry-after', retryAfterS), refusal);
}

export function sendRefusal(reply: FastifyReply, refusal: Refusal): FastifyReply {
  notes.set(reply.request, { ...notesOn(reply.request), refusal: refusal.Name });
  if (refusal.Name === 'TooManyAttempts' && !reply.hasHeader('retry-after'))
    reply.header('retry-after', Number(refusal.Limit ?? 1) * 60);

  return reply.code(REFUSAL_STATUS[refusal.Name]).send(refusal);
}

/** Serves every declared route: checks access, validates the input, and sends the answer or the refusal. */
export function serveRoutes(
  app: FastifyInstance,
  sessions: Sessions,
  guards: RouteGuards,
  handlers: Handlers<typeof ROUTES>,
): void {
  for (const key of Object.keys(ROUTES) as (keyof typeof ROUTES)[]) {
    const route: Route = ROUTES[key];
    const handler = handlers[key] as Handler<Route>;
    const [method = '', url = ''] = key.split(' ');

    app.route({
      method,
      url,
      ...(route.maxBodyBytes && { bodyLimit: route.maxBodyBytes }),
      async handler(request, reply) {
        reply.header('cache-control', 'no-store');

        const token = request.cookies[SESSION_COOKIE] ?? '';
        const session = token === '' ? null : await sessions.findByToken(token);
        if (session) notes.set(request, { userId: session.user.id });

        const excess = session && (await guards.countPlayer(session.user.id));
        if (excess) return sendExcess(reply, excess);

        const barred = checkAccess(route, session);
        if (barred) return sendRefusal(reply, barred);

        const input = route.input.safeParse(
          method === 'GET' ? withDeclaredCase(route, request.query) : (request.body ?? {}),
        );
        if (!input.success) return sendRefusal(reply, describeInvalid(input.error));

        const answer = await handler(input.data, {
          session,
          token,
          client: { address: request.ip ?? '', headers: request.headers },
          setToken: (next) => setCookie(reply, next, guards.isAlwaysSecure),
        });
        return answer.ok ? answer.value : sendRefusal(reply, answer.reason);
      },
    });
  }
}

function checkAccess({ access }: Route, session: Session | null): Refusal | null {
  const user = session && { UserType: session.user.user_type, IsStaff: session.user.is_staff };
  if (hasAccess(user, access)) return null;

  return user
    ? refuse('NoPrivilegesException', `Only ${access === 'staff' ? 'staff' : 'agents'} may do this.`).reason
    : refuse('NotSignedIn', 'Sign in first.').reason;
}

/** Paths ignore case, so a query's names do too: `?page=2` must not quietly give page 1. */
function withDeclaredCase({ input }: Route, query: unknown): unknown {
  const declared = input instanceof z.ZodObject ? Object.keys(input.shape) : [];
  const nameOf = (given: string): string =>
    declared.find((name) => name.toLowerCase() === given.toLowerCase()) ?? given;

  return Object.fromEntries(Object.entries(query as object).map(([name, value]) => [nameOf(name), value]));
}

function setCookie(reply: FastifyReply, token: string | null, isAlwaysSecure: boolean): void {
  // A page on another site gets this far only if its origin is allowed, and a Lax cookie would never come back from it.
  const isCrossSite =
    reply.request.headers['sec-fetch-site'] === 'cross-site' && reply.request.method === 'POST';
  const options = {
    path: '/',
    httpOnly: true,
    ...(isCrossSite ? CROSS_SITE_COOKIE : SAME_SITE_COOKIE),
    ...(isAlwaysSecure && { secure: true }),
  };

  if (token === null) reply.clearCookie(SESSION_COOKIE, options);
  else reply.setCookie(SESSION_COOKIE, token, { ...options, maxAge: SESSION_LIFETIME_MS / 1000 });
}

export function describeInvalid({ issues: [issue] }: z.ZodError): Refusal {
  const field = issue?.path.join('.') || 'The request';
  const name = issue?.path.some((key) => STAKE_FIELDS.has(key)) ? 'InvalidStakeException' : 'InvalidInput';

  return refuse(name, `${field}: ${issue?.message}.`, issue?.path.length ? { Field: field } : {}).reason;
}
