export interface Log {
  /** Something went wrong, and the server carries on. */
  warn(message: string): void;
  /** A bug or an outage; the cause's stack is worth keeping. */
  error(message: string, cause: unknown): void;
}

export const consoleLog: Log = {
  warn: (message) => console.error(`warning: ${message}`),
  error: (message, cause) => console.error(`error: ${message}`, cause),
};
