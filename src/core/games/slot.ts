import { itemAt, revealGame } from './rules.ts';

export const ROWS = 3;
export const WILD = 'W';
export const SCATTER = 'S';
/** From the best paid to the least. */
export const LINE_SYMBOLS = ['A', 'B', 'C', 'D', 'E', 'F', 'G'] as const;

export type LineSymbol = (typeof LINE_SYMBOLS)[number];
export type SlotSymbol = LineSymbol | typeof WILD | typeof SCATTER;

const SHORTEST_WIN = 3;
const SPIN_LIMIT = 1000;

/** Each gives its row on each reel, from the top. A machine plays the first so many. */
const PAYLINES: readonly (readonly number[])[] = [
  ...['11111', '00000', '22222', '01210', '21012', '00122', '22100', '10001', '12221', '01110'],
  ...['21112', '10121', '12101', '01010', '21212', '11011', '11211', '00100', '22122', '02020'],
].map((rows) => [...rows].map(Number));

/** For three, four and five. */
type Pays = readonly [number, number, number];

export interface Machine {
  readonly returnPercent: string;
  readonly lineCount: number;
  /** For a line that wins with a wild in it, however many. */
  readonly wildMultiplier: number;
  /** The symbols round each reel. The first has no wild. */
  readonly reels: readonly string[];
  /** In line stakes: the stake divided by `lineCount`. */
  readonly linePays: Readonly<Record<LineSymbol, Pays>>;
  /** In whole stakes, for scatters anywhere. */
  readonly scatterPays: Pays;
}

/** Where each reel stopped: the place of the symbol in its top row. */
export type Stops = readonly number[];

export interface Win {
  /** Null for scatters. */
  readonly line: number | null;
  readonly lineStakes: number;
  readonly cells: readonly { readonly reel: number; readonly row: number }[];
}

export const linesOf = ({ lineCount }: Machine): typeof PAYLINES => PAYLINES.slice(0, lineCount);

/** `count` symbols of a reel, downwards from a stop. */
export function symbolsFrom(reel: string, stop: number, count = ROWS): SlotSymbol[] {
  return Array.from({ length: count }, (_, row) => itemAt(reel, (stop + row) % reel.length) as SlotSymbol);
}

/** A line wins from the first reel on, for as long as its symbol or a wild follows. */
export function judgeLine(
  machine: Machine,
  symbols: readonly SlotSymbol[],
): { length: number; lineStakes: number } {
  const first = itemAt(symbols, 0);
  if (first === WILD || first === SCATTER) return { length: 0, lineStakes: 0 };

  const end = symbols.findIndex((symbol) => symbol !== first && symbol !== WILD);
  const run = end < 0 ? symbols : symbols.slice(0, end);
  const pay = machine.linePays[first][run.length - SHORTEST_WIN] ?? 0;

  return { length: run.length, lineStakes: run.includes(WILD) ? pay * machine.wildMultiplier : pay };
}

export function judgeScatters({ scatterPays, lineCount }: Machine, count: number): number {
  return (scatterPays[count - SHORTEST_WIN] ?? 0) * lineCount;
}

export function findWins(machine: Machine, stops: Stops): Win[] {
  const window = machine.reels.map((reel, place) => symbolsFrom(reel, itemAt(stops, place)));

  const lineWins = linesOf(machine).map((rows, line): Win => {
    const { length, lineStakes } = judgeLine(
      machine,
      rows.map((row, reel) => itemAt(itemAt(window, reel), row)),
    );
    return { line, lineStakes, cells: rows.slice(0, length).map((row, reel) => ({ reel, row })) };
  });
  const scatters = window.flatMap((symbols, reel) =>
    symbols.flatMap((symbol, row) => (symbol === SCATTER ? [{ reel, row }] : [])),
  );
  const scatterWin = { line: null, lineStakes: judgeScatters(machine, scatters.length), cells: scatters };

  return [...lineWins, scatterWin].filter(({ lineStakes }) => lineStakes > 0);
}

export type Slot = ReturnType<typeof revealGame<Stops>> & { readonly machine: Machine };

export function slotGame(machine: Machine): Slot {
  const rules = revealGame<Stops>({
    returnPercent: machine.returnPercent,
    limitOf: (spot) => (spot === 'spin' ? SPIN_LIMIT : undefined),
    reveal: (draw) => machine.reels.map((reel) => draw(reel.length)),
    payout(_spot, stake, stops) {
      const lineStakes = findWins(machine, stops).reduce((total, win) => total + win.lineStakes, 0);

      return (stake * BigInt(lineStakes)) / BigInt(machine.lineCount);
    },
  });

  return { ...rules, machine };
}
