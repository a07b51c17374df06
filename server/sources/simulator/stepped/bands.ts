export interface Band {
  /** Such as `2`, `2-3` or `6+`. */
  readonly title: string;
  readonly holds: (value: number) => boolean;
}

/** Each band of whole numbers ends where the next starts, and the last has no end. */
export function bandsFrom(starts: readonly number[]): Band[] {
  return starts.map((least, index) => {
    const next = starts[index + 1];
    if (next === undefined) return { title: `${least}+`, holds: (value) => value >= least };

    const title = next === least + 1 ? `${least}` : `${least}-${next - 1}`;
    return { title, holds: (value) => value >= least && value < next };
  });
}
