import type { z } from 'zod';
import { describeRefusal } from '#core/describe-refusal.ts';
import type { BetRefusal } from '#core/refusal.ts';
import { CALC_CURRENCY } from './fields.ts';

export interface CalcRefusal {
  readonly error: string;
  readonly message: string;
}

const MAX_QUOTE_LENGTH = 40;
const STAKE_FIELDS: readonly PropertyKey[] = ['stake', 'stakes', 'cover'];

/** The names that calc reports as they are. It calls every other refusal invalid input. */
const REPORTED_NAMES: readonly BetRefusal['name'][] = [
  'MinimumSelectionsRequiredException',
  'MaximumAllowedSelectionsExceededException',
  'InvalidBetCombinationException',
  'IncompatibleSelectionsException',
  'InvalidStakeException',
];

export function invalidInput(message: string): CalcRefusal {
  return { error: 'InvalidInput', message };
}

export function shorten(text: string): string {
  return text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text;
}

export function refuseBet(refusal: BetRefusal): CalcRefusal {
  const message =
    refusal.cause === 'clash'
      ? `Legs ${refusal.pairs[0]?.join(' and ')} are from the same match.`
      : describeRefusal(refusal, CALC_CURRENCY).replace(` ${CALC_CURRENCY}`, '');

  return REPORTED_NAMES.includes(refusal.name) && refusal.cause !== 'teaser-points'
    ? { error: refusal.name, message }
    : invalidInput(message);
}

function valueAt(input: unknown, path: readonly PropertyKey[]): unknown {
  return path.reduce((value, key) => (value instanceof Object ? Reflect.get(value, key) : undefined), input);
}

/** Names the field, counting legs from 1 as people do. */
function describePath(path: readonly PropertyKey[]): string {
  const [head, position, ...rest] = path;
  if (head !== 'legs' || typeof position !== 'number')
    return head ? `"${shorten(path.join('.'))}"` : 'A slip';

  return rest.length > 0 ? `"${rest.join('.')}" of leg ${position + 1}` : `Leg ${position + 1}`;
}

export function refuseShape({ issues }: z.ZodError, input: unknown): CalcRefusal {
  // A misspelt field is the likely cause of whatever else is missing.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  if (!issue) return invalidInput('This is not a slip.');

  const field = describePath(issue.path);
  if (issue.code === 'unrecognized_keys') {
    return invalidInput(`${field} has no field "${shorten(issue.keys[0] ?? '')}".`);
  }

  const value = valueAt(input, issue.path);
  const given = value instanceof Object ? '' : `; it is ${shorten(String(JSON.stringify(value)))}`;
  const message = value === undefined ? `${field} is missing.` : `${field} ${issue.message}${given}.`;

  return STAKE_FIELDS.includes(issue.path[0] ?? '')
    ? { error: 'InvalidStakeException', message }
    : invalidInput(message);
}
