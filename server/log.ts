import { redact } from './monitoring/redact.ts';
import { errorCode, errorMessage } from './user-error.ts';

/** Written as they are, so they must hold nothing secret. */
export type LogFields = Readonly<Record<string, string | number | undefined>>;

export interface Log {
  info?(message: string, fields?: LogFields): void;
  /** Something went wrong, and the server carries on. */
  warn(message: string): void;
  /** A bug or an outage; the cause's stack is worth keeping. */
  error(message: string, cause: unknown, fields?: LogFields): void;
}

interface LogOptions {
  readonly format: 'text' | 'json';
  /** Struck out wherever they turn up. */
  readonly secrets: readonly string[];
}

const MAX_CAUSES = 4;
const TEXT_LABELS = { info: '', warn: 'warning: ', error: 'error: ' };

/** JSON is a line for each entry, on standard output. As text, warnings and errors go to standard error. */
export function createLog({ format, secrets }: LogOptions): Required<Log> {
  function write(level: keyof typeof TEXT_LABELS, said: string, fields: LogFields = {}, cause = ''): void {
    const [message, error] = [redact(said, secrets), redact(cause, secrets) || undefined];
    if (format === 'json') {
      console.log(JSON.stringify({ time: new Date().toISOString(), level, message, ...fields, error }));
      return;
    }

    const pairs = Object.entries(fields).flatMap(([name, value]) =>
      value === undefined ? [] : `${name}=${value}`,
    );
    const print = level === 'info' ? console.log : console.error;
    print([TEXT_LABELS[level] + message, ...pairs, ...(error ? [error] : [])].join(' '));
  }

  return {
    info: (message, fields) => write('info', message, fields),
    warn: (message) => write('warn', message),
    error: (message, cause, fields) => write('error', message, fields, describe(cause)),
  };
}

export const consoleLog: Log = createLog({ format: 'text', secrets: [] });

/** Never an error's other properties: a database's hold the query's parameters and the failing row. */
function describe(error: unknown, causesLeft = MAX_CAUSES): string {
  if (!(error instanceof Error)) return errorMessage(error);

  const code = errorCode(error);
  const frames = (error.stack ?? '').split('\n').filter((line) => line.startsWith('    at '));
  const causes = error.cause && causesLeft > 0 ? [`Caused by ${describe(error.cause, causesLeft - 1)}`] : [];

  return [`${error.name}${code ? ` (${code})` : ''}: ${errorMessage(error)}`, ...frames, ...causes].join(
    '\n',
  );
}
