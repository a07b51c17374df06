import { showNumber, showSigned } from '#client/format.ts';
import { t } from '#client/i18n.ts';
import type { OddDefinition, OutcomeKey, Side } from '#contract/market.ts';
import type { MarketView } from '#contract/worker.ts';
import { lineOf } from '#feed/market-lines.ts';
import { inColumnOrder } from '#widgets/column-order.ts';
import { keyName, outcomeName, type Teams } from '#widgets/names.ts';
import { type LayoutName, presentationOf } from './market-types.ts';

export interface Cell {
  readonly odd: OddDefinition;
  readonly label: string;
  /** Counted from 1. A cell without one takes the next free place. */
  readonly place?: { readonly row: number; readonly column: number | 'all' };
}

export interface Arrangement {
  readonly columnCount: number;
  /** Empty where the labels say it all. */
  readonly headings: readonly string[];
  /** In reading order. */
  readonly cells: readonly Cell[];
}

/** An outcome's column, its label under that column's heading, and its rank down the column. */
type Placing = readonly [column: string | null, label: string, rank?: number];

interface Table {
  readonly columns: readonly OutcomeKey[];
  place(odd: OddDefinition, market: MarketView, teams: Teams): Placing | null;
}

const SIDES: readonly Side[] = ['home', 'draw', 'away'];
const LONGEST_NARROW_LABEL = 16;

const TABLES: Partial<Record<LayoutName, Table>> = {
  handicap: {
    columns: SIDES,
    place(odd, market) {
      const line = lineOf(market, odd);
      return line === null ? null : [odd.Outcome, showSigned(line), odd.Outcome === 'away' ? -line : line];
    },
  },
  total: {
    columns: ['over', 'under'],
    place(odd, market) {
      const line = lineOf(market, odd);
      return line === null ? null : [odd.Outcome, showNumber(line), line];
    },
  },
  scores: {
    columns: SIDES,
    place({ Title }) {
      const [, home, away] = /^(\d+) ?[-–:] ?(\d+)$/.exec(Title)?.map(Number) ?? [];
      if (home === undefined || away === undefined) return null;

      const column = home === away ? 'draw' : home > away ? 'home' : 'away';
      return [column, `${home}–${away}`, Math.max(home, away) * 1000 + Math.min(home, away)];
    },
  },
  halves: {
    columns: SIDES,
    place({ Outcome }) {
      const [half, full = null] = Outcome?.split('/') ?? [];
      const side = SIDES.find((known) => known === half);
      return side ? [full, t(`markets.atHalfTime.${side}`), SIDES.indexOf(side)] : null;
    },
  },
  margin: {
    columns: SIDES,
    place: ({ Outcome, Title }, _, teams) => [
      Outcome,
      Outcome === 'draw' ? keyName(teams, Outcome) : t('markets.byMargin', { margin: Title }),
      Number.parseInt(Title, 10),
    ],
  },
  'result-and': {
    columns: SIDES,
    place(odd, market, teams) {
      const [side = null, key] = odd.Outcome?.split('/') ?? [];
      const Outcome = (['over', 'yes', 'under', 'no'] as const).find((known) => known === key);
      if (!Outcome) return null;

      return [side, outcomeName(teams, market, { ...odd, Outcome }), Number(key === 'under' || key === 'no')];
    },
  },
};

/** Where each outcome of a market goes. A source that names them in its own way gets a plain grid. */
export function arrange(teams: Teams, market: MarketView): Arrangement {
  const { layout } = presentationOf(market);
  const table = TABLES[layout];
  const tabled = table && arrangeTable(teams, market, table);
  if (tabled) return tabled;

  const odds = layout === 'runners' ? market.odds : inColumnOrder(market.odds);
  const cells = odds.map((odd) => ({ odd, label: outcomeName(teams, market, odd) }));

  return {
    columnCount: layout === 'runners' || layout === 'pairs' ? 2 : columnsFor(cells),
    headings: [],
    cells,
  };
}

function arrangeTable(teams: Teams, market: MarketView, table: Table): Arrangement | null {
  const placings = market.odds.map((odd) => {
    const [column, label = '', rank = 0] = table.place(odd, market, teams) ?? [];
    return { odd, label, rank, key: table.columns.find((key) => key === column) };
  });
  const strays = placings.filter(({ key }) => !key);
  const keys = table.columns.filter((key) => placings.some((placing) => placing.key === key));
  if (keys.length === 0) return null;

  const tabled = keys.flatMap((key, column) =>
    placings
      .filter((placing) => placing.key === key)
      .sort((left, right) => left.rank - right.rank)
      .map(({ odd, label }, row) => ({ odd, label, place: { row: row + 1, column: column + 1 } })),
  );
  const rowCount = Math.max(...tabled.map(({ place }) => place.row));

  return {
    columnCount: keys.length,
    headings: keys.map((key) => keyName(teams, key)),
    cells: [
      ...tabled.sort((left, right) => left.place.row - right.place.row),
      ...strays.map(
        ({ odd }, index): Cell => ({
          odd,
          label: outcomeName(teams, market, odd),
          place: { row: rowCount + index + 1, column: 'all' },
        }),
      ),
    ],
  };
}

function columnsFor(cells: readonly Cell[]): number {
  const isPairs = cells.length % 2 === 0 && cells.some(({ odd }) => odd.SpecialBetValue !== null);
  const hasShortLabels = cells.every(({ label }) => label.length <= LONGEST_NARROW_LABEL);
  if (cells.length <= 3) return Math.max(1, cells.length);

  return cells.length > 4 && hasShortLabels && !isPairs ? 3 : 2;
}
