import type { ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import { languageTag, t } from '#client/i18n.ts';
import { operator } from '#client/operator.ts';
import { birthDateProblem, FIRST_BIRTH_YEAR } from '#contract/account-rules.ts';
import { GENDERS, type Gender } from '#contract/users.ts';
import { ruled } from '#widgets/field-checks.ts';
import { FieldRow } from '#widgets/form.tsx';
import { FormSelect, FormText } from '#widgets/form-fields.tsx';
import styles from './forms.module.scss';

export const NO_DETAILS = {
  FirstName: '',
  LastName: '',
  // No form is sent before one is chosen.
  Gender: '' as Gender,
  BirthDay: '',
  BirthMonth: '',
  BirthYear: '',
  Phone: '',
  Address: '',
  City: '',
  PostalCode: '',
};

const monthNames = new Intl.DateTimeFormat(languageTag, { month: 'short', timeZone: 'UTC' });

function numbers(
  first: number,
  last: number,
  labelOf: (number: number) => string = String,
): { value: string; label: string }[] {
  return Array.from({ length: last - first + 1 }, (_, index) => ({
    value: String(first + index),
    label: labelOf(first + index),
  }));
}

const DAYS = numbers(1, 31);
const MONTHS = numbers(1, 12, (month) => monthNames.format(Date.UTC(2000, month - 1)));
const YEARS = numbers(FIRST_BIRTH_YEAR, new Date().getUTCFullYear() - operator.minimumAge).reverse();

export function IdentityFields({ isFixed = false }: { readonly isFixed?: boolean }): ReactElement {
  const { getValues, clearErrors } = useFormContext<typeof NO_DETAILS>();

  function problem(): ReturnType<typeof birthDateProblem> {
    const [BirthDay = 0, BirthMonth = 0, BirthYear = 0] = getValues([
      'BirthDay',
      'BirthMonth',
      'BirthYear',
    ]).map(Number);
    return BirthDay && BirthMonth && BirthYear
      ? birthDateProblem({ BirthDay, BirthMonth, BirthYear }, new Date(), operator.minimumAge)
      : undefined;
  }

  return (
    <>
      <FieldRow>
        <FormText {...ruled('FirstName')} autoComplete="given-name" disabled={isFixed} />
        <FormText {...ruled('LastName')} autoComplete="family-name" disabled={isFixed} />
      </FieldRow>
      {/* Any of the three lists may mend a fault that shows under another. */}
      <fieldset
        className={styles.group}
        disabled={isFixed}
        onChange={() => clearErrors(['BirthDay', 'BirthYear'])}
      >
        <legend>{t('field.birthDate')}</legend>
        <FieldRow>
          <FormSelect
            name="BirthDay"
            label={t('field.BirthDay')}
            autoComplete="bday-day"
            placeholder="–"
            options={DAYS}
            check={() => (problem() === 'no-such-date' ? t('fieldProblem.no-such-date') : undefined)}
          />
          <FormSelect
            name="BirthMonth"
            label={t('field.BirthMonth')}
            autoComplete="bday-month"
            placeholder="–"
            options={MONTHS}
          />
          <FormSelect
            name="BirthYear"
            label={t('field.BirthYear')}
            autoComplete="bday-year"
            placeholder="–"
            options={YEARS}
            check={() => (problem() === 'under-age' ? t('refusal.UnderAge') : undefined)}
          />
        </FieldRow>
      </fieldset>
      <FormSelect
        name="Gender"
        label={t('field.Gender')}
        options={GENDERS.map((value) => ({ value, label: t(`field.${value}`) }))}
      />
    </>
  );
}

export function ContactFields(): ReactElement {
  return (
    <>
      <FormText {...ruled('Address')} autoComplete="street-address" />
      <FieldRow>
        <FormText {...ruled('City')} autoComplete="address-level2" />
        <FormText {...ruled('PostalCode')} autoComplete="postal-code" isOptional />
      </FieldRow>
      <FormText {...ruled('Phone')} type="tel" autoComplete="tel" isOptional />
    </>
  );
}
