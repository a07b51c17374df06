import type { FastifyInstance } from 'fastify';
import { REFUSAL_STATUS } from '#contract/refusals.ts';
import { refusal } from '#contract/schemas/common.ts';
import { OPERATIONS } from '#server/reference/operations.ts';

const BY_KEY = new Map(OPERATIONS.map((operation) => [operation.key, operation]));

/** Reports each answer of a declared route that its schema does not describe. */
export function checkAnswers(app: FastifyInstance, report: (fault: string) => void): void {
  app.addHook('onSend', ({ method, routeOptions }, { statusCode }, payload, done) => {
    const key = `${method} ${routeOptions.url}`;
    const operation = BY_KEY.get(key);

    if (operation && typeof payload === 'string' && statusCode < 500) {
      const body = JSON.parse(payload);
      const { error, data } = (statusCode === 200 ? operation.output : refusal).safeParse(body);
      const [issue] = error?.issues ?? [];
      const extra = issue ? undefined : undeclaredField(body, data);

      if (issue) report(`${key} broke its schema at ${issue.path.join('.')}: ${issue.message}`);
      else if (extra) report(`${key} sent ${extra}, which it does not declare.`);
      else if (statusCode !== 200 && REFUSAL_STATUS[body.Name as keyof typeof REFUSAL_STATUS] !== statusCode)
        report(`${key} sent ${body.Name} as a ${statusCode}.`);
    }
    done();
  });
}

/** Parsing drops what a schema does not name. */
function undeclaredField(sent: unknown, parsed: unknown): string | undefined {
  if (typeof sent !== 'object' || sent === null || sent === parsed) return undefined;

  for (const [name, value] of Object.entries(sent)) {
    if (!Object.hasOwn(parsed as object, name)) return name;

    const inner = undeclaredField(value, (parsed as Record<string, unknown>)[name]);
    if (inner) return `${name}.${inner}`;
  }
  return undefined;
}
