import { Minus, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { parseScaled } from '#core/decimal.ts';
import { STAKE_UNIT } from '#core/games/stakes.ts';
import { CURRENCY_PLACES, formatAmount } from '#core/money.ts';
import { languageTag } from '#games/frame/launch.ts';
import { showMoney } from '#games/frame/money.ts';
import { useSession } from '#games/frame/session.ts';
import { ToolButton } from '#games/parts/tool-button.tsx';
import styles from './live.module.scss';
import { t } from './texts.ts';

/** In stake units. */
const STAKE_STEPS = [1n, 2n, 5n, 10n, 20n, 50n, 100n, 200n, 500n, 1000n];
const FIRST_STAKE = 10n;
const DECIMAL_MARK = (0.5).toLocaleString(languageTag).charAt(1);

/** A number that is typed, or stepped through the usual values. */
export interface Stepped {
  readonly text: string;
  /** Null if the text is no number. */
  readonly value: bigint | null;
  /** What is wrong with it, in words. */
  readonly problem: string | null;
  readonly steps: readonly bigint[];
  write(value: bigint): string;
  type(text: string): void;
}

/** Takes a comma for the point, and a sign such as × after the number. */
export function readTyped(text: string, places: number): bigint | null {
  const plain = text
    .replace(/[\sx×]/gi, '')
    .replace(',', '.')
    .replace(/^\./, '0.')
    .replace(/\.$/, '');
  const value = parseScaled(plain, places);

  return typeof value === 'bigint' ? value : null;
}

export function useStake(limitUnits: number): Stepped {
  const currency = useSession().seat.Currency;
  const unit = STAKE_UNIT[currency];
  const most = unit * BigInt(limitUnits);
  const write = (minor: bigint): string => formatAmount(minor, currency).replace('.', DECIMAL_MARK);
  const [text, type] = useState(write(unit * FIRST_STAKE));
  const value = readTyped(text, CURRENCY_PLACES[currency]);
  const isGood = value !== null && value >= unit && value <= most && value % unit === 0n;
  const limits = { unit: showMoney(unit, currency), most: showMoney(most, currency) };

  return {
    text,
    value,
    problem: isGood ? null : t('badStake', limits),
    steps: STAKE_STEPS.map((units) => units * unit),
    write,
    type,
  };
}

interface StepperProps {
  readonly label: string;
  readonly field: Stepped;
  readonly placeholder?: string;
  readonly isLocked: boolean;
}

export function Stepper({ label, field, placeholder, isLocked }: StepperProps): ReactElement {
  const value = field.value ?? 0n;
  const [down, up] = [field.steps.findLast((step) => step < value), field.steps.find((step) => step > value)];

  function stepTo(step: bigint | undefined): void {
    if (step !== undefined && !isLocked) field.type(field.write(step));
  }

  return (
    <div className={styles.stepper}>
      <ToolButton
        icon={Minus}
        label={t('lower', { name: label })}
        isDisabled={isLocked || down === undefined}
        onPress={() => stepTo(down)}
      />
      <label>
        <span>{label}</span>
        <input
          inputMode="decimal"
          autoComplete="off"
          maxLength={20}
          value={field.text}
          placeholder={placeholder}
          readOnly={isLocked}
          aria-invalid={field.problem !== null}
          onChange={(event) => field.type(event.target.value)}
          onKeyDown={({ key }) => stepTo({ ArrowUp: up, ArrowDown: down }[key])}
        />
      </label>
      <ToolButton
        icon={Plus}
        label={t('raise', { name: label })}
        isDisabled={isLocked || up === undefined}
        onPress={() => stepTo(up)}
      />
    </div>
  );
}
