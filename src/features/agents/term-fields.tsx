import type { ReactElement } from 'react';
import { language, languageTag, t } from '#client/i18n.ts';
import { type TermName, termsOfType } from '#contract/agents.ts';
import type { AgentTerms } from '#contract/routes/agents.ts';
import { formatAmount } from '#core/money.ts';
import { readTypedAmount } from '#core/typed-amount.ts';
import { FieldRow } from '#widgets/form.tsx';
import { FormText } from '#widgets/form-fields.tsx';

/** A rate has two places, so it is typed and read as an amount of such a currency is. */
const TWO_PLACES = 'EUR';

export function showRate(rate: string): string {
  return (Number(rate) / 100).toLocaleString(languageTag, { style: 'percent', maximumFractionDigits: 2 });
}

function readRate(typed: string): string | null {
  const rate = readTypedAmount(typed.replace(/[%％]/, '').trim() || '0', language, TWO_PLACES);

  return rate.ok ? formatAmount(rate.value, TWO_PLACES) : null;
}

/** Of fields that have passed their checks. */
export function typedTerms(userType: number, values: AgentTerms): Partial<AgentTerms> {
  return Object.fromEntries(termsOfType(userType).map((name) => [name, readRate(values[name])]));
}

export function TermFields({
  userType,
  own,
}: {
  readonly userType: number;
  readonly own: AgentTerms;
}): ReactElement {
  function check(name: TermName, typed: string): string | undefined {
    const rate = readRate(typed);
    if (rate === null) return t('agents.badRate');

    return Number(rate) > Number(own[name])
      ? t('agents.rateTooHigh', { most: showRate(own[name]) })
      : undefined;
  }

  return (
    <FieldRow>
      {termsOfType(userType).map((name) => (
        <FormText
          key={name}
          name={name}
          label={t('agents.inPercent', { name: t(`agents.term.${name}`) })}
          hint={t('agents.upTo', { most: showRate(own[name]) })}
          inputMode="decimal"
          autoComplete="off"
          isOptional
          check={(typed) => check(name, typed)}
        />
      ))}
    </FieldRow>
  );
}
