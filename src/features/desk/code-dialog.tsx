import type { ReactElement } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { t } from '#client/i18n.ts';
import { BONUS_KINDS, type BonusKind } from '#contract/bonuses.ts';
import type { RouteInput } from '#contract/routes/index.ts';
import { FieldRow } from '#widgets/form.tsx';
import { amountOf, FormAmount, FormCheckbox, FormSelect, FormText } from '#widgets/form-fields.tsx';
import { FormDialog } from './form-dialog.tsx';
import { send } from './requests.ts';

const BLANK = {
  Code: '',
  Kind: 'money' as BonusKind,
  Amount: '',
  Percent: '100',
  Spins: '10',
  WageringMultiple: '5',
  MinPrice: '1.50',
  MinDeposit: '',
  ValidDays: '30',
  MaxUses: '',
  StartsAt: '',
  EndsAt: '',
  Assignee: '',
  IsFirstDepositOnly: false,
  IsListed: false,
};

export function CodeDialog(): ReactElement {
  const form = useForm({ defaultValues: BLANK });
  const kind = useWatch({ control: form.control, name: 'Kind' });

  return (
    <FormDialog
      title={t('desk.code.create')}
      text={t('desk.code.once')}
      form={form}
      onSubmit={(typed) => send('POST /api/desk/bonusCodes/create', requestOf(typed))}
    >
      <FormText
        name="Code"
        label={t('desk.detail.Code')}
        autoComplete="off"
        autoCapitalize="characters"
        data-autofocus
      />
      <FormSelect
        name="Kind"
        label={t('desk.detail.Kind')}
        options={BONUS_KINDS.map((value) => ({ value, label: t(`desk.code.kind.${value}`) }))}
      />

      <FieldRow>
        <FormAmount name="Amount" label={t(`desk.code.amount.${kind || 'money'}`)} currency="EUR" />
        {kind === 'deposit-match' && <WholeNumber name="Percent" />}
        {kind === 'free-spins' && <WholeNumber name="Spins" />}
      </FieldRow>
      {isWagered(kind) && (
        <FieldRow>
          <WholeNumber name="WageringMultiple" />
          <FormText name="MinPrice" label={t('desk.code.MinPrice')} inputMode="decimal" />
        </FieldRow>
      )}
      <FieldRow>
        <WholeNumber name="ValidDays" />
        <WholeNumber name="MaxUses" isOptional />
      </FieldRow>
      <FormAmount name="MinDeposit" label={t('desk.code.MinDeposit')} currency="EUR" isOptional />
      <FormText name="StartsAt" label={t('desk.code.optionalStart')} type="datetime-local" isOptional />
      <FormText name="EndsAt" label={t('desk.code.optionalEnd')} type="datetime-local" isOptional />
      <FormText name="Assignee" label={t('desk.code.Assignee')} autoComplete="off" isOptional />
      <div>
        <FormCheckbox name="IsFirstDepositOnly">{t('desk.code.IsFirstDepositOnly')}</FormCheckbox>
        <FormCheckbox name="IsListed">{t('desk.code.IsListed')}</FormCheckbox>
      </div>
    </FormDialog>
  );
}

function WholeNumber({
  name,
  isOptional,
}: {
  readonly name: 'Percent' | 'Spins' | 'WageringMultiple' | 'ValidDays' | 'MaxUses';
  readonly isOptional?: boolean;
}): ReactElement {
  return (
    <FormText
      name={name}
      label={t(`desk.code.${name}`)}
      inputMode="numeric"
      autoComplete="off"
      isOptional={isOptional}
      check={(text) => (/^\d+$/.test(text.trim()) ? undefined : t('desk.code.whole'))}
    />
  );
}

function isWagered(kind: BonusKind): boolean {
  return kind === 'money' || kind === 'deposit-match';
}

/** Leaves out the empty fields, and those that the kind does not show. */
function requestOf(typed: typeof BLANK): RouteInput<'POST /api/desk/bonusCodes/create'> {
  const { Code, Kind, IsFirstDepositOnly, IsListed } = typed;

  return {
    ...{ Code, Kind, IsFirstDepositOnly, IsListed },
    Amount: amountOf(typed.Amount, 'EUR'),
    ValidDays: Number(typed.ValidDays),
    ...(Kind === 'deposit-match' && { Percent: Number(typed.Percent) }),
    ...(Kind === 'free-spins' && { Spins: Number(typed.Spins) }),
    ...(isWagered(Kind) && {
      WageringMultiple: Number(typed.WageringMultiple),
      MinPrice: typed.MinPrice.trim().replace(',', '.'),
    }),
    ...(typed.MinDeposit.trim() && { MinDeposit: amountOf(typed.MinDeposit, 'EUR') }),
    ...(typed.MaxUses.trim() && { MaxUses: Number(typed.MaxUses) }),
    ...(typed.StartsAt && { StartsAt: new Date(typed.StartsAt).toJSON() }),
    ...(typed.EndsAt && { EndsAt: new Date(typed.EndsAt).toJSON() }),
    ...(typed.Assignee.trim() && { Assignee: typed.Assignee }),
  };
}
