import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { call, type Reply } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { refresh } from '#client/query-client.ts';
import type { AgentTerms, SubAccount } from '#contract/routes/agents.ts';
import { Dialog } from '#ui/dialog.tsx';
import { Message } from '#ui/states.tsx';
import { Form, Submit } from '#widgets/form.tsx';
import { TermFields, typedTerms } from './term-fields.tsx';

interface TermsDialogProps {
  readonly account: SubAccount;
  readonly own: AgentTerms;
  readonly onClose: () => void;
}

export function TermsDialog({ account, own, onClose }: TermsDialogProps): ReactElement {
  const form = useForm<AgentTerms>({ defaultValues: account });

  async function save(values: AgentTerms): Promise<Reply<unknown>> {
    const reply = await call('POST /api/agent/setTerms', {
      UserId: account.Id,
      ...typedTerms(account.UserType, values),
    });
    refresh('agent');
    if (reply.ok) onClose();

    return reply;
  }

  return (
    <Dialog
      title={t('agents.termsOf', { name: account.UserName })}
      closeLabel={t('site.close')}
      onClose={onClose}
    >
      <Form form={form} onSubmit={save}>
        <TermFields userType={account.UserType} own={own} />
        <Message tone="neutral">{t('agents.fromNow')}</Message>
        <Submit>{t('agents.save')}</Submit>
      </Form>
    </Dialog>
  );
}
