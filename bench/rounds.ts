/** Runs the contenders in turn, and in the opposite order each round, so that the machine's moods fall on all alike. */
export async function interleave<const Name extends string, Result>(
  rounds: number,
  names: readonly Name[],
  run: (name: Name) => Promise<Result>,
): Promise<Record<Name, Result[]>> {
  const results = Object.fromEntries(names.map((name) => [name, [] as Result[]])) as Record<Name, Result[]>;

  for (let round = 0; round < rounds; round += 1) {
    for (const name of round % 2 === 0 ? names : names.toReversed()) results[name].push(await run(name));
  }
  return results;
}

/** Round by round. */
export function ratios(above: readonly number[], below: readonly number[]): number[] {
  return above.map((value, round) => value / (below[round] ?? Number.NaN));
}

/** The value that this share of the samples do not exceed. Without samples it is NaN, which meets no target. */
export function quantile(samples: readonly number[], share: number): number {
  return Float64Array.from(samples).sort()[Math.ceil(share * samples.length) - 1] ?? Number.NaN;
}
