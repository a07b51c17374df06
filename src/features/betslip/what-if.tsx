import { type ReactElement, useState } from 'react';
import { t } from '#client/i18n.ts';
import { LineResult, lineResultName } from '#core/leg.ts';
import { listLines } from '#core/lines.ts';
import { formatAmount } from '#core/money.ts';
import { LineTable } from '#widgets/line-table.tsx';
import { fullSelectionName } from '#widgets/names.ts';
import styles from './betslip.module.scss';
import type { QuotedSlip } from './use-slip-quote.ts';

const WHOLE_RESULTS = [LineResult.WIN, LineResult.LOST, LineResult.REFUND];
const HALF_RESULTS = [LineResult.HALFWIN, LineResult.HALFLOSE];

/** The bet's lines, for results that the player supposes. */
export function WhatIf({ quote: { draft, context } }: { readonly quote: QuotedSlip }): ReactElement {
  const [supposed, setSupposed] = useState<Readonly<Record<number, LineResult>>>({});
  const legs = draft.legs.map((leg) => ({ ...leg, result: supposed[leg.selection.oddId] ?? LineResult.WIN }));

  const { lines, adjustments, payoutMinor } = listLines({ ...draft, legs }, context.rules);
  const amount = (minor: bigint): string => formatAmount(minor, context.currency);
  const listing = {
    Lines: lines.map((line) => ({
      Legs: [...line.legs],
      Stake: amount(line.stakeMinor),
      Return: amount(line.returnMinor),
    })),
    Adjustments: adjustments.map(({ kind, amountMinor }) => ({ Kind: kind, Amount: amount(amountMinor) })),
    Payout: amount(payoutMinor),
  };

  return (
    <>
      <div className={styles.selections}>
        {legs.map(({ selection: { oddId, label }, result }) => {
          const isQuarterLine = !Number.isInteger((label.terms.Odd.SpecialBetValue ?? 0) * 2);

          return (
            <label key={oddId} className={styles.whatIf}>
              <span>{fullSelectionName(label.terms)}</span>
              <select
                value={result}
                onChange={({ target }) =>
                  setSupposed({ ...supposed, [oddId]: Number(target.value) as LineResult })
                }
              >
                {[...WHOLE_RESULTS, ...(isQuarterLine ? HALF_RESULTS : [])].map((each) => (
                  <option key={each} value={each}>
                    {t(`result.${lineResultName(each)}`)}
                  </option>
                ))}
              </select>
            </label>
          );
        })}
      </div>
      <LineTable
        listing={listing}
        legs={legs.map((leg) => leg.selection.label.terms)}
        currency={context.currency}
      />
    </>
  );
}
