import { useQuery } from '@tanstack/react-query';
import { Inbox } from 'lucide-react';
import type { ReactElement } from 'react';
import { useShowDate } from '#client/dates.ts';
import { call } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import type { OutboxMail } from '#contract/routes/access.ts';
import { EmptyState, Message } from '#ui/states.tsx';
import { Loaded } from '#widgets/loaded.tsx';
import { CardPage } from './card-page.tsx';
import styles from './forms.module.scss';

const POLL_MS = 2000;

export function OutboxPage(): ReactElement {
  const outbox = useQuery({
    queryKey: ['outbox'],
    queryFn: () => call('GET /api/demo/outbox', {}),
    refetchInterval: ({ state: { data } }) =>
      data?.ok === false && data.reason.Name === 'NotFound' ? false : POLL_MS,
    gcTime: 0,
  });

  return (
    <CardPage name="outbox" title={t('outbox.title')}>
      <Loaded query={outbox}>
        {(reply) =>
          reply.ok ? (
            <>
              <Message tone="warning">{t('outbox.sandbox')}</Message>
              {reply.value.Mails.length === 0 && <EmptyState icon={Inbox} title={t('outbox.empty')} />}
              {reply.value.Mails.map((mail) => (
                <Mail key={mail.Id} mail={mail} />
              ))}
            </>
          ) : (
            <Message tone="bad">
              {t(reply.reason.Name === 'NotFound' ? 'outbox.shut' : 'refusal.NoAnswer')}
            </Message>
          )
        }
      </Loaded>
    </CardPage>
  );
}

function Mail({ mail }: { readonly mail: OutboxMail }): ReactElement {
  const showDate = useShowDate();

  return (
    <article className={styles.mail}>
      <h2>{mail.Subject}</h2>
      <p className={styles.note}>{t('outbox.to', { to: mail.To, date: showDate(mail.SentAt, 'moment') })}</p>
      {mail.Text.split('\n\n').map((paragraph) => (
        <p key={paragraph}>
          {/^https?:\S+$/.test(paragraph) ? <a href={paragraph}>{paragraph}</a> : paragraph}
        </p>
      ))}
    </article>
  );
}
