export interface Figure {
  readonly name: string;
  readonly unit: string;
  readonly median: number;
  readonly least: number;
  readonly most: number;
  readonly target?: { readonly atLeast: number } | { readonly atMost: number } | undefined;
}

export function figure(
  name: string,
  unit: string,
  samples: readonly number[],
  target?: Figure['target'],
): Figure {
  const sorted = Float64Array.from(samples).sort();
  const at = (index: number): number => sorted.at(index) ?? Number.NaN;
  const middle = (sorted.length - 1) / 2;

  return {
    name,
    unit,
    // A round that measured nothing spoils the figure.
    median: samples.some(Number.isNaN) ? Number.NaN : (at(Math.floor(middle)) + at(Math.ceil(middle))) / 2,
    least: at(0),
    most: at(-1),
    target,
  };
}

export function figureOf<Run>(
  name: string,
  unit: string,
  runs: readonly Run[],
  pick: (run: Run) => number,
  target?: Figure['target'],
): Figure {
  return figure(name, unit, runs.map(pick), target);
}

export function meetsTarget({ median, target }: Figure): boolean {
  if (!target) return true;

  return 'atLeast' in target ? median >= target.atLeast : median <= target.atMost;
}

export function describeFigure(shown: Figure): string {
  const { name, unit, median, least, most, target } = shown;
  const number = (value: number): string => String(Number(value.toPrecision(3)));
  const bound = target && ('atLeast' in target ? `≥ ${target.atLeast}` : `≤ ${target.atMost}`);

  return [
    name.padEnd(66),
    `${number(median)} ${unit} `.padEnd(18),
    `(${number(least)} to ${number(most)}) `.padEnd(20),
    bound ? `target ${bound}: ${meetsTarget(shown) ? 'met' : 'MISSED'}` : '',
  ]
    .join('')
    .trimEnd();
}
