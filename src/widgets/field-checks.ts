import { t } from '#client/i18n.ts';
import {
  MAX_PASSWORD_LENGTH,
  MIN_PASSWORD_LENGTH,
  maxLengthOf,
  passwordProblem,
  type TextFieldName,
  textProblem,
} from '#contract/account-rules.ts';

interface RuledField {
  readonly name: string;
  readonly label: string;
  readonly check: (text: string) => string | undefined;
}

/** The name, label and check of a text field, by the rules that the server applies. */
export function ruled(name: TextFieldName): RuledField {
  return {
    name,
    label: t(`field.${name}`),
    check(text) {
      const problem = textProblem(name, text);
      if (problem === 'malformed') return t(`fieldProblem.${name}`);

      return problem && t(`fieldProblem.${problem}`, { limit: maxLengthOf(name) });
    },
  };
}

export function checkNewPassword(password: string): string | undefined {
  const problem = passwordProblem(password);

  return (
    problem && t(`passwordProblem.${problem}`, { least: MIN_PASSWORD_LENGTH, most: MAX_PASSWORD_LENGTH })
  );
}

export const AS_TYPED = { autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false } as const;
