// With form-fields.tsx, the kit for every form. It needs the `form` texts, and belongs in lazy parts only.

import type { ComponentProps, ReactElement, ReactNode } from 'react';
import {
  type FieldValues,
  FormProvider,
  type Path,
  type UseFormReturn,
  useFormContext,
  useFormState,
} from 'react-hook-form';
import { failureText } from '#client/failure-text.ts';
import type { Failure, Reply } from '#client/http.ts';
import { fieldText } from '#client/server-text.ts';
import { currentUser } from '#client/session.ts';
import { Button } from '#ui/button.tsx';
import { Message } from '#ui/states.tsx';
import styles from './form.module.scss';

interface FormProps<Values extends FieldValues> {
  /** From `useForm`, with a default for every field. */
  readonly form: UseFormReturn<Values>;
  /** Runs once every field passes. A refusal that it returns shows under its `Field`, or else above the button. */
  readonly onSubmit: (values: Values) => Promise<Reply<unknown> | undefined> | undefined;
  readonly children: ReactNode;
}

/** Keeps what was typed, whatever the answer. */
export function Form<Values extends FieldValues>({
  form,
  onSubmit,
  children,
}: FormProps<Values>): ReactElement {
  const { isSubmitting } = useFormState({ control: form.control });

  return (
    <FormProvider {...form}>
      <form
        className={styles.form}
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          if (isSubmitting) return;

          const { elements } = event.currentTarget;
          void form.handleSubmit(async (values) => {
            const reply = await onSubmit(values);
            if (reply?.ok === false) showFailure(form, reply.reason, elements);
          })(event);
        }}
      >
        {children}
      </form>
    </FormProvider>
  );
}

function showFailure<Values extends FieldValues>(
  form: UseFormReturn<Values>,
  failure: Failure,
  shown: HTMLFormControlsCollection,
): void {
  const text = failureText(failure, currentUser()?.Currency);
  const field = 'Field' in failure ? failure.Field : undefined;

  if (field === undefined || !shown.namedItem(field)) {
    form.setError('root.server', { message: text });
    return;
  }

  form.setError(field as Path<Values>, { message: fieldText(text, field) }, { shouldFocus: true });
}

/** The button, under any refusal that belongs to no field. */
export function Submit({
  variant = 'primary',
  children,
}: Pick<ComponentProps<typeof Button>, 'variant' | 'children'>): ReactElement {
  const { errors, isSubmitting } = useFormState({ control: useFormContext().control });
  const refusal = errors.root?.server?.message;

  return (
    <>
      {refusal && <Message tone="bad">{refusal}</Message>}
      <Button type="submit" variant={variant} isBusy={isSubmitting}>
        {children}
      </Button>
    </>
  );
}

/** Fields side by side, as far as they fit. */
export function FieldRow({ children }: { readonly children: ReactNode }): ReactElement {
  return <div className={styles.row}>{children}</div>;
}
