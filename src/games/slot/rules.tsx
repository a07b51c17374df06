import type { ReactElement } from 'react';
import { LINE_SYMBOLS, linesOf, ROWS, SCATTER, type SlotSymbol, WILD } from '#core/games/slot.ts';
import { SLOTS } from '#core/games/slot-machines.ts';
import { languageTag } from '#games/frame/launch.ts';
import { PayTable } from '#games/parts/pay-table.tsx';
import { SymbolArt } from './art.tsx';
import { lineColour, linePoints } from './reels.tsx';
import styles from './slot.module.scss';
import { symbolName, useSlotName } from './table.tsx';
import { t } from './texts.ts';

const numberFormat = new Intl.NumberFormat(languageTag);
const listFormat = new Intl.ListFormat(languageTag);

export function SlotRules(): ReactElement {
  const name = useSlotName();
  const { machine } = SLOTS[name];
  const { lineCount, wildMultiplier } = machine;
  const wildReels = machine.reels.flatMap((strip, reel) => (strip.includes(WILD) ? [String(reel + 1)] : []));
  const lines = linesOf(machine).map((rows, line) => ({ rows, line }));

  const payRow = (symbol: SlotSymbol, stakes: readonly number[]) => ({
    name: symbolName(name, symbol),
    icon: <SymbolArt symbol={symbol} />,
    cells: stakes.map((times) => t('rules.times', { times: numberFormat.format(times) })),
  });

  return (
    <>
      <p>{t('rules.lines', { lines: lineCount })}</p>
      <PayTable
        headings={[t('rules.symbol'), '3', '4', '5']}
        rows={[
          ...LINE_SYMBOLS.map((symbol) =>
            payRow(
              symbol,
              machine.linePays[symbol].map((pay) => pay / lineCount),
            ),
          ),
          payRow(SCATTER, machine.scatterPays),
        ]}
      />
      <p className={styles.wildRule}>
        <SymbolArt symbol={WILD} />
        {t(wildMultiplier > 1 ? 'rules.multiplyingWild' : 'rules.wild', {
          reels: listFormat.format(wildReels),
          times: wildMultiplier,
        })}
      </p>
      <p>{t('rules.scatter')}</p>
      <h3>{t('rules.paylines')}</h3>
      <div className={styles.diagrams}>
        {lines.map(({ rows, line }) => (
          <svg
            key={line}
            viewBox={`0 0 ${rows.length} ${ROWS}`}
            role="img"
            aria-label={t('rules.line', { number: line + 1, rows: rows.map((row) => row + 1).join(', ') })}
          >
            <path d="M1 0v3M2 0v3M3 0v3M4 0v3M0 1h5M0 2h5" />
            <polyline points={linePoints(rows)} stroke={lineColour(line)} />
          </svg>
        ))}
      </div>
      <p>{t('rules.freeSpins')}</p>
    </>
  );
}
