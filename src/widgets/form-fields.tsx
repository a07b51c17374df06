import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { type ControllerRenderProps, useController, useFormContext } from 'react-hook-form';
import { language, t } from '#client/i18n.ts';
import { type Currency, formatAmount } from '#core/money.ts';
import { filterTypedAmount, readTypedAmount } from '#core/typed-amount.ts';
import { CheckField, SelectField, TextAreaField, TextField } from '#ui/field.tsx';

interface FieldProps<Value> {
  readonly name: string;
  readonly label: string;
  readonly hint?: string | undefined;
  /** Fields are required unless they say so. */
  readonly isOptional?: boolean | undefined;
  /** Gives what is wrong with a value that is not empty. */
  readonly check?: ((value: Value) => string | undefined) | undefined;
}

type Native<Tag extends 'input' | 'select' | 'textarea'> = Omit<
  ComponentProps<Tag>,
  'name' | 'value' | 'onChange' | 'ref'
>;

function useTextControl(
  name: string,
  isOptional: boolean | undefined,
  check: FieldProps<string>['check'],
): ControllerRenderProps & { error: string | undefined; 'aria-required': boolean } {
  const validate = (text = ''): string | undefined => {
    if (text.trim() !== '') return check?.(text);
    return isOptional ? undefined : t('form.required');
  };
  const { field, fieldState } = useController({ name, rules: { validate } });

  return {
    ...field,
    value: field.value ?? '',
    error: fieldState.error?.message,
    'aria-required': !isOptional,
  };
}

export function FormText({
  name,
  isOptional,
  check,
  ...rest
}: FieldProps<string> & Native<'input'>): ReactElement {
  return <TextField {...rest} {...useTextControl(name, isOptional, check)} />;
}

export function FormTextArea({
  name,
  isOptional,
  check,
  ...rest
}: FieldProps<string> & Native<'textarea'>): ReactElement {
  return <TextAreaField {...rest} {...useTextControl(name, isOptional, check)} />;
}

export function FormSelect({
  name,
  isOptional,
  check,
  placeholder = t('form.choose'),
  ...rest
}: FieldProps<string> &
  Native<'select'> &
  Pick<ComponentProps<typeof SelectField>, 'options' | 'placeholder'>): ReactElement {
  return <SelectField {...rest} placeholder={placeholder} {...useTextControl(name, isOptional, check)} />;
}

/** Holds the text as typed, in the site's language: `amountOf` turns it into what the server takes. */
export function FormAmount({
  name,
  isOptional,
  check,
  currency,
  ...rest
}: FieldProps<bigint> & Native<'input'> & { readonly currency: Currency }): ReactElement {
  const control = useTextControl(name, isOptional, (text) => {
    const amount = readTypedAmount(text, language, currency);
    if (!amount.ok) return t(`form.amount.${amount.reason}`, { currency });

    return amount.value === 0n ? t('form.amount.zero') : check?.(amount.value);
  });

  return (
    <TextField
      inputMode="decimal"
      autoComplete="off"
      unit={currency}
      {...rest}
      {...control}
      onChange={({ target }) => control.onChange(filterTypedAmount(target.value))}
    />
  );
}

/** The decimal string of a `FormAmount` that has passed its check. */
export function amountOf(typed: string, currency: Currency): string {
  const amount = readTypedAmount(typed, language, currency);
  if (!amount.ok) throw new Error(`An amount was sent unchecked: ${amount.reason}.`);

  return formatAmount(amount.value, currency);
}

interface FormCheckboxProps {
  readonly name: string;
  /** Makes the tick required, with this message. It is checked on every change. */
  readonly requiredMessage?: string;
  readonly children: ReactNode;
}

export function FormCheckbox({ name, requiredMessage, children }: FormCheckboxProps): ReactElement {
  const { trigger } = useFormContext();
  const { field, fieldState } = useController({
    name,
    rules: { validate: (isChecked) => (isChecked ? undefined : requiredMessage) },
  });

  return (
    <CheckField
      ref={field.ref}
      name={name}
      checked={Boolean(field.value)}
      error={fieldState.error?.message}
      onChange={({ target }) => {
        field.onChange(target.checked);
        void trigger(name);
      }}
    >
      {children}
    </CheckField>
  );
}
