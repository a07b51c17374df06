import { type ReactElement, useEffect } from 'react';
import { useForm } from 'react-hook-form';
import { call, type Reply } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { refresh } from '#client/query-client.ts';
import { MAX_DOCUMENT_BYTES } from '#contract/account-rules.ts';
import { DOCUMENT_KINDS, type DocumentKind } from '#contract/users.ts';
import { TextField } from '#ui/field.tsx';
import { Form, Submit } from '#widgets/form.tsx';
import { FormSelect } from '#widgets/form-fields.tsx';

/** A full-sized document on a slow mobile line. */
export const TRANSFER_DEADLINE_MS = 180_000;

const MEGABYTES = MAX_DOCUMENT_BYTES / 2 ** 20;

interface Upload {
  Kind: DocumentKind;
  Content: FileList | null;
}

export function UploadForm(): ReactElement {
  const form = useForm<Upload>({ defaultValues: { Kind: 'identity', Content: null } });
  const { errors, isSubmitSuccessful } = form.formState;

  useEffect(() => {
    if (isSubmitSuccessful) form.reset();
  }, [isSubmitSuccessful, form]);

  async function send({ Kind, Content: chosen }: Upload): Promise<Reply<unknown> | undefined> {
    const file = chosen?.[0];
    const Content = file && (await readBase64(file));
    if (!file || !Content) return void form.setError('Content', { message: t('verification.unreadable') });

    const reply = await call(
      'POST /api/user/files/send',
      { Kind, FileName: file.name, Content },
      TRANSFER_DEADLINE_MS,
    );
    refresh('profile');
    return reply;
  }

  return (
    <Form form={form} onSubmit={send}>
      <FormSelect
        name="Kind"
        label={t('verification.kindLabel')}
        options={DOCUMENT_KINDS.map((value) => ({ value, label: t(`verification.kind.${value}`) }))}
      />
      <TextField
        type="file"
        accept=".jpg,.jpeg,.png,.webp,.heic,.pdf,image/jpeg,image/png,application/pdf"
        label={t('verification.file')}
        hint={t('verification.fileHint', { megabytes: MEGABYTES })}
        error={errors.Content?.message}
        {...form.register('Content', { validate: checkChosen })}
      />
      <Submit>{t('verification.upload')}</Submit>
    </Form>
  );
}

function checkChosen(chosen: FileList | null): string | undefined {
  const file = chosen?.[0];
  if (!file) return t('verification.chooseFile');

  return file.size > MAX_DOCUMENT_BYTES ? t('verification.tooLarge', { megabytes: MEGABYTES }) : undefined;
}

/** Empty for a file that is empty, or has gone since it was chosen. */
function readBase64(file: File): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result).split(';base64,')[1] ?? '');
    reader.readAsDataURL(file);
  });
}
