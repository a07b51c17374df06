import { type ReactElement, use } from 'react';
import { showAmount } from '#client/format.ts';
import { changeSlip } from '#client/slip-store.ts';
import type { StakeField } from '#core/slip.ts';
import type { SlipProblem } from '#core/slip-quote.ts';
import { AmountField } from '#ui/field.tsx';
import styles from './betslip.module.scss';
import { FocusedStakeContext, SLIP_FORM_ID } from './stake-fields.ts';
import type { QuotedSlip } from './use-slip-quote.ts';

interface StakeInputProps {
  readonly quote: QuotedSlip;
  /** One input can set several stakes: every single, or each size of a named cover. */
  readonly fields: readonly StakeField[];
  readonly label: string;
}

export function StakeInput({ quote, fields, label }: StakeInputProps): ReactElement {
  const onFocus = use(FocusedStakeContext);
  const texts = new Set(fields.map((field) => quote.slip.amounts[field] ?? ''));
  const [text = ''] = texts.size === 1 ? texts : [];

  return (
    <AmountField
      form={SLIP_FORM_ID}
      label={label}
      currency={quote.context.currency}
      placeholder={showAmount(0n, quote.context.currency)}
      value={text}
      aria-invalid={text !== '' && quote.problems.some((problem) => concerns(problem, fields))}
      onFocus={() => onFocus(fields)}
      onChange={(typed) => changeSlip({ type: 'amounts', fields, text: typed })}
    />
  );
}

export function StakeRow({
  detail,
  ...input
}: StakeInputProps & { readonly detail?: string | undefined }): ReactElement {
  return (
    <div className={styles.stakeRow}>
      <span>
        {input.label}
        {detail && <small>{detail}</small>}
      </span>
      <StakeInput {...input} />
    </div>
  );
}

function concerns(problem: SlipProblem, fields: readonly string[]): boolean {
  if (problem.cause === 'unreadable-amount') return fields.includes(problem.field);
  if (problem.cause !== 'stake-too-low' && problem.cause !== 'stake-too-high') return false;

  if (problem.size !== undefined) return fields.includes(`system:${problem.size}`);
  return problem.oddId === undefined || fields.includes(`single:${problem.oddId}`);
}
