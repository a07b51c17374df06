const PATIENCE_MS = 2000;

/** Null if the work fails or is slow: a monitor must get its answer most of all when the database gives none. */
export function within<Value>(work: Promise<Value>): Promise<Value | null> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS, null);

    void work.then(resolve, () => resolve(null)).finally(() => clearTimeout(timer));
  });
}
