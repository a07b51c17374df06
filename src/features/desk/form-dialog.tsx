// A dialog keeps what it was opened on while the lists behind it refresh, so a decision is always on what was seen.

import { type ReactElement, type ReactNode, useEffect } from 'react';
import { type FieldValues, type UseFormReturn, useForm } from 'react-hook-form';
import type { Reply } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { createStore, useStore } from '#client/store.ts';
import { MAX_REASON_LENGTH } from '#contract/desk.ts';
import { Dialog } from '#ui/dialog.tsx';
import { Form, Submit } from '#widgets/form.tsx';
import { FormText } from '#widgets/form-fields.tsx';
import styles from './desk.module.scss';

const dialogStore = createStore<ReactElement | null>(null);

export function openDialog(dialog: ReactElement): void {
  dialogStore.set(dialog);
}

export function closeDialog(): void {
  dialogStore.set(null);
}

export function OpenDialog(): ReactElement | null {
  useEffect(() => closeDialog, []);

  return useStore(dialogStore);
}

interface FormDialogProps<Values extends FieldValues> {
  /** Also the button's label. */
  readonly title: string;
  readonly text: string;
  readonly form: UseFormReturn<Values>;
  readonly onSubmit: (values: Values) => Promise<Reply<unknown>>;
  readonly children: ReactNode;
}

export function FormDialog<Values extends FieldValues>(props: FormDialogProps<Values>): ReactElement {
  async function submit(values: Values): Promise<Reply<unknown>> {
    const reply = await props.onSubmit(values);
    if (reply.ok) closeDialog();

    return reply;
  }

  return (
    <Dialog title={props.title} closeLabel={t('site.close')} onClose={closeDialog}>
      <p className={styles.note}>{props.text}</p>
      <Form form={props.form} onSubmit={submit}>
        {props.children}
        <Submit>{props.title}</Submit>
      </Form>
    </Dialog>
  );
}

interface ReasonFieldProps {
  readonly readBy: 'player' | 'staff';
  readonly isOptional?: boolean | undefined;
}

export function ReasonField({ readBy, isOptional }: ReasonFieldProps): ReactElement {
  return (
    <FormText
      name="Reason"
      label={t('desk.reason.label')}
      hint={t(`desk.reason.${readBy}`)}
      maxLength={MAX_REASON_LENGTH}
      autoComplete="off"
      isOptional={isOptional}
      data-autofocus
    />
  );
}

interface ReasonQuestion extends ReasonFieldProps {
  readonly title: string;
  readonly text: string;
  readonly onSubmit: (values: { Reason: string }) => Promise<Reply<unknown>>;
}

export function askForReason(question: ReasonQuestion): void {
  openDialog(<ReasonDialog {...question} />);
}

function ReasonDialog({ readBy, isOptional, ...rest }: ReasonQuestion): ReactElement {
  const form = useForm({ defaultValues: { Reason: '' } });

  return (
    <FormDialog {...rest} form={form}>
      <ReasonField readBy={readBy} isOptional={isOptional} />
    </FormDialog>
  );
}
