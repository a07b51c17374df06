import { PROVIDER_HEADER, SIGNATURE_HEADER } from '#contract/game-wallet.ts';
import { REFUSAL_STATUS, type RefusalName } from '#contract/refusals.ts';
import { refusal } from '#contract/schemas/common.ts';
import { SESSION_COOKIE } from '#server/http/handlers.ts';
import { SIGNATURE_HEADER as CALLBACK_SIGNATURE_HEADER } from '#server/sandbox/signature.ts';
import { AREAS } from './areas.ts';
import { type JsonSchema, type NamedSchemas, toJsonSchema } from './json-schema.ts';
import { type Caller, OPERATIONS, type Operation } from './operations.ts';

/** Of the contract, not of the package. It rises only with a change that is not compatible. */
export const CONTRACT_VERSION = '1';

export const CONVENTIONS =
  'A GET takes a query and a POST a JSON body. Amounts and prices are decimal strings, and a session is a cookie. ' +
  'A refusal is a 4xx whose `Name` says why. ' +
  'Any route may also answer 503 `ServiceUnavailable` or 500, which leave open whether a command took effect. ' +
  'Answers may gain fields and values, so ignore those that you do not know.';

const SECURITY: Readonly<Record<Caller, readonly object[]>> = {
  anyone: [],
  'signed-in': [{ session: [] }],
  agent: [{ session: ['agent'] }],
  staff: [{ session: ['staff'] }],
  'game-provider': [{ gameProvider: [], gameSignature: [] }],
  'payment-provider': [{ callbackSignature: [] }],
};

const SECURITY_SCHEMES = {
  session: { type: 'apiKey', in: 'cookie', name: SESSION_COOKIE },
  gameProvider: { type: 'apiKey', in: 'header', name: PROVIDER_HEADER },
  gameSignature: { type: 'apiKey', in: 'header', name: SIGNATURE_HEADER },
  callbackSignature: { type: 'apiKey', in: 'header', name: CALLBACK_SIGNATURE_HEADER },
};

export interface DescribedOperation extends Omit<Operation, 'input' | 'output'> {
  readonly input: JsonSchema;
  readonly output: JsonSchema;
}

export function describeOperations(named: NamedSchemas): DescribedOperation[] {
  return OPERATIONS.map((operation) => ({
    ...operation,
    input: toJsonSchema(operation.input, 'input', named),
    output: toJsonSchema(operation.output, 'output', named),
  }));
}

export function byStatus(refusals: readonly RefusalName[]): [status: number, names: RefusalName[]][] {
  const statuses = [...new Set(refusals.map((name) => REFUSAL_STATUS[name]))].sort();

  return statuses.map((status) => [status, refusals.filter((name) => REFUSAL_STATUS[name] === status)]);
}

/** Such as `get-user-current`. */
export function operationId({ method, path }: Pick<Operation, 'method' | 'path'>): string {
  return method.toLowerCase() + path.slice('/api'.length).replace(/\W+/g, '-');
}

export function openApiDocument(): object {
  const schemas: NamedSchemas = {};
  const refusalSchema = toJsonSchema(refusal, 'output', schemas);
  const paths: Record<string, object> = {};

  for (const operation of describeOperations(schemas)) {
    const { path, method } = operation;
    paths[path] = { ...paths[path], [method.toLowerCase()]: operationObject(operation, refusalSchema) };
  }

  return {
    openapi: '3.1.0',
    info: {
      title: 'Pitchside',
      version: CONTRACT_VERSION,
      description: CONVENTIONS,
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [{ url: '/' }],
    tags: AREAS.map(({ name, summary }) => ({ name, description: summary })),
    paths,
    components: { schemas, securitySchemes: SECURITY_SCHEMES },
  };
}

function operationObject(operation: DescribedOperation, refusalSchema: JsonSchema): object {
  const { method, area, summary, access, input, output, refusals } = operation;
  const content = (schema: JsonSchema): object => ({ 'application/json': { schema } });

  const parameters = Object.entries(input.properties ?? {}).map(([name, { description, ...schema }]) => ({
    name,
    in: 'query',
    description,
    required: input.required?.includes(name) ?? false,
    schema,
  }));
  const refused = byStatus(refusals).map(([status, names]) => [
    status,
    { description: names.join(', '), content: content(refusalSchema) },
  ]);

  return {
    operationId: operationId(operation),
    tags: [area],
    summary,
    security: SECURITY[access],
    ...(method === 'GET' ? { parameters } : { requestBody: { required: true, content: content(input) } }),
    responses: {
      200: { description: 'The answer.', content: content(output) },
      ...Object.fromEntries(refused),
    },
  };
}
