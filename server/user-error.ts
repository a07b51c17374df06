/** A fault that the person running the command can mend. It is printed as one line, without a stack. */
export class UserError extends Error {}

/** The faults of a file. Several are printed a line each. */
export class FaultList extends UserError {
  constructor(origin: string, faults: readonly string[]) {
    const lines = faults.map((fault) => fault.replace(/\s*\n\s*/g, ' '));
    super(
      lines.length === 1
        ? `${origin}: ${lines[0]}`
        : [`${origin} has ${lines.length} faults:`, ...lines].join('\n  '),
    );
  }
}

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

export function errorMessage(error: unknown): string {
  // A connection that fails on every address of a host has no message of its own.
  if (error instanceof AggregateError && !error.message) return errorMessage(error.errors[0]);

  return error instanceof Error ? error.message : String(error);
}
