import { readFileSync } from 'node:fs';
import { errorCode, errorMessage, UserError } from '#server/user-error.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

/** From the variable `name`, or from the file that `name_FILE` names. An empty one counts as not set. */
export function readSecret(name: string, environment: Environment): string | undefined {
  const [value, file] = [environment[name], environment[`${name}_FILE`]];
  if (value && file) throw new UserError(`Set ${name} or ${name}_FILE, not both.`);
  if (!file) return value || undefined;

  let text: string;
  try {
    text = readFileSync(file, 'utf8').trim();
  } catch (error) {
    const cause = errorCode(error) === 'ENOENT' ? `there is no file ${file}` : errorMessage(error);
    throw new UserError(`Cannot read ${name}_FILE: ${cause}.`);
  }

  // Falling back from an empty DATABASE_URL_FILE would quietly start on another database.
  if (text === '') throw new UserError(`${name}_FILE names an empty file.`);
  return text;
}
