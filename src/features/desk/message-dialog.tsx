import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { showSuccess } from '#client/dialogs.ts';
import type { Reply } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { MAX_MESSAGE_LENGTH, MAX_SUBJECT_LENGTH } from '#contract/desk.ts';
import type { Person } from '#contract/routes/desk-fields.ts';
import { FormText, FormTextArea } from '#widgets/form-fields.tsx';
import { FormDialog } from './form-dialog.tsx';
import { send } from './requests.ts';

export function MessageDialog({ player }: { readonly player: Person }): ReactElement {
  const form = useForm({ defaultValues: { Subject: '', Body: '' } });

  async function submit(message: { Subject: string; Body: string }): Promise<Reply<unknown>> {
    const reply = await send('POST /api/desk/players/message', { Id: player.ID, ...message });
    if (reply.ok) showSuccess(t('desk.message.sent', { player: player.UserName }));

    return reply;
  }

  return (
    <FormDialog
      title={t('desk.message.send')}
      text={t('desk.message.to', { player: player.UserName })}
      form={form}
      onSubmit={submit}
    >
      <FormText
        name="Subject"
        label={t('desk.detail.Subject')}
        maxLength={MAX_SUBJECT_LENGTH}
        autoComplete="off"
        data-autofocus
      />
      <FormTextArea name="Body" label={t('desk.detail.Text')} maxLength={MAX_MESSAGE_LENGTH} rows={6} />
    </FormDialog>
  );
}
