// Checks for JSON that is not ours to trust. Fields that a shape does not name pass, so that a newer writer can add some.

export type Check = (value: unknown) => boolean;

export const text: Check = (value) => typeof value === 'string';
export const flag: Check = (value) => typeof value === 'boolean';
export const whole: Check = Number.isInteger;
export const number: Check = Number.isFinite;

export const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || value === null || check(value);

export const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every((item) => check(item));

export function shape(fields: Readonly<Record<string, Check>>): Check {
  const checks = Object.entries(fields);

  return (value) =>
    typeof value === 'object' &&
    value !== null &&
    checks.every(([name, check]) => check((value as Record<string, unknown>)[name]));
}
