import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Inbox, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useShowDate } from '#client/dates.ts';
import { askToConfirm, showError } from '#client/dialogs.ts';
import { call, load } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { ACCOUNT, refresh } from '#client/query-client.ts';
import { serverText } from '#client/server-text.ts';
import type { UserMessage } from '#contract/routes/messages.ts';
import { IconButton } from '#ui/button.tsx';
import { Badge, EmptyState } from '#ui/states.tsx';
import { Loaded } from '#widgets/loaded.tsx';
import { Pager } from '#widgets/pager.tsx';
import styles from './messages.module.scss';

export function MessagesTab(): ReactElement {
  const [Page, setPage] = useState(1);
  const [openId, setOpenId] = useState<number | null>(null);
  const messages = useQuery({
    queryKey: [ACCOUNT, 'messages', 'list', Page],
    queryFn: () => load('GET /api/messages/list', { Page }),
    placeholderData: keepPreviousData,
  });

  function toggle({ Id, IsRead }: UserMessage): void {
    setOpenId(Id === openId ? null : Id);
    if (!IsRead) void call('POST /api/messages/read', { Id }).then(() => refresh('messages'));
  }

  return (
    <Loaded query={messages}>
      {(page) =>
        page.TotalRecords === 0 ? (
          <EmptyState icon={Inbox} title={t('messages.empty')} text={t('messages.emptyHint')} />
        ) : (
          <>
            <ul className={styles.list}>
              {page.UserMessages.map((message) => (
                <MessageRow
                  key={message.Id}
                  message={message}
                  isOpen={message.Id === openId}
                  onToggle={() => toggle(message)}
                />
              ))}
            </ul>
            <Pager of={page} onChange={setPage} />
          </>
        )
      }
    </Loaded>
  );
}

interface MessageRowProps {
  readonly message: UserMessage;
  readonly isOpen: boolean;
  readonly onToggle: () => void;
}

function MessageRow({ message, isOpen, onToggle }: MessageRowProps): ReactElement {
  const showDate = useShowDate();

  return (
    <li className={styles.message} data-unread={!message.IsRead}>
      <button type="button" className={styles.summary} aria-expanded={isOpen} onClick={onToggle}>
        <span>
          {serverText(message.Subject)}
          {!message.IsRead && <Badge tone="good">{t('messages.unread')}</Badge>}
        </span>
        <time dateTime={message.SentAt}>{showDate(message.SentAt, 'moment')}</time>
      </button>
      <IconButton icon={Trash2} label={t('messages.remove')} onClick={() => remove(message)} />
      {isOpen && <p>{serverText(message.Body)}</p>}
    </li>
  );
}

async function remove({ Id, Subject }: UserMessage): Promise<void> {
  const question = {
    title: t('messages.remove'),
    text: t('messages.confirmRemoval', { subject: serverText(Subject) }),
  };
  if (!(await askToConfirm(question))) return;

  const reply = await call('POST /api/messages/remove', { Id });
  if (!reply.ok && reply.reason.Name !== 'NotFound') showError(reply.reason);
  refresh('messages');
}
