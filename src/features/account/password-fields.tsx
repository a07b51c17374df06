import type { ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import { t } from '#client/i18n.ts';
import { MIN_PASSWORD_LENGTH } from '#contract/account-rules.ts';
import { checkNewPassword } from '#widgets/field-checks.ts';
import { FormText } from '#widgets/form-fields.tsx';

export const NO_PASSWORD = { Password: '', PasswordConfirmation: '' };

/** A password that is being chosen, and its confirmation. */
export function PasswordFields({ label }: { readonly label: string }): ReactElement {
  const { getValues } = useFormContext<typeof NO_PASSWORD>();

  return (
    <>
      <FormText
        name="Password"
        label={label}
        hint={t('field.passwordHint', { least: MIN_PASSWORD_LENGTH })}
        type="password"
        autoComplete="new-password"
        check={checkNewPassword}
      />
      <FormText
        name="PasswordConfirmation"
        label={t('field.PasswordConfirmation')}
        type="password"
        autoComplete="new-password"
        check={(text) => (text === getValues('Password') ? undefined : t('passwordProblem.differs'))}
      />
    </>
  );
}
