import { Download, Eye } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { call, type Reply } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import type { QueuedDocument } from '#contract/routes/desk-queues.ts';
import type { UserFile } from '#contract/routes/profile.ts';
import { VerificationStatus } from '#contract/users.ts';
import { Button, buttonClass } from '#ui/button.tsx';
import { Figure, Figures } from '#ui/figures.tsx';
import { Action } from './action.tsx';
import { CaseCard } from './case-card.tsx';
import styles from './desk.module.scss';
import { askForReason } from './form-dialog.tsx';
import { Paged } from './paged.tsx';
import { QUEUE_POLL_MS, send, useDeskQuery } from './requests.ts';

const DOWNLOAD_DEADLINE_MS = 180_000;
/** A browser cannot show HEIC, and a player's PDF is not opened on our origin. */
const SHOWN_TYPES = ['image/jpeg', 'image/png', 'image/webp'];

export function DocumentsView(): ReactElement {
  const [Page, setPage] = useState(1);
  const documents = useDeskQuery('GET /api/desk/documents', { Page }, QUEUE_POLL_MS);

  return (
    <Paged query={documents} empty={t('desk.document.empty')} onPage={setPage}>
      {(items) => (
        <div className={styles.cases}>
          {items.map((item, place) => (
            <DocumentCard key={item.File.Id} {...item} place={place} />
          ))}
        </div>
      )}
    </Paged>
  );
}

function DocumentCard({
  Player,
  File: file,
  place,
}: QueuedDocument & { readonly place: number }): ReactElement {
  const { Id } = file;

  const ask = (verdict: 'DECLINED' | 'FAILED'): void =>
    askForReason({
      title: t(`desk.document.${verdict}`),
      text: t('desk.document.about', { file: file.FileName, player: Player.UserName }),
      readBy: 'player',
      onSubmit: ({ Reason }) =>
        send('POST /api/desk/documents/decide', { Id, Status: VerificationStatus[verdict], Reason }),
    });

  const actions = (
    <>
      <Button onClick={() => ask('DECLINED')}>{t('desk.document.DECLINED')}</Button>
      <Button onClick={() => ask('FAILED')}>{t('desk.document.FAILED')}</Button>
      <Action
        variant="primary"
        run={() => send('POST /api/desk/documents/decide', { Id, Status: VerificationStatus.ACCEPTED })}
      >
        {t('desk.document.ACCEPTED')}
      </Action>
    </>
  );

  return (
    <CaseCard id={Id} place={place} player={Player} askedAt={file.SentAt} actions={actions}>
      <Figures>
        <Figure label={t('desk.column.Type')}>{t(`verification.kind.${file.Kind}`)}</Figure>
        <Figure label={t('desk.detail.File')}>{file.FileName}</Figure>
        {Player.BirthDate && <Figure label={t('desk.player.born')}>{Player.BirthDate}</Figure>}
      </Figures>
      <Preview file={file} />
    </CaseCard>
  );
}

/** Fetched only when asked for, since each look goes to the audit log. */
function Preview({ file: { Id, FileName, MediaType } }: { readonly file: UserFile }): ReactElement {
  const [address, setAddress] = useState('');
  useEffect(() => () => URL.revokeObjectURL(address), [address]);

  async function view(): Promise<Reply<unknown>> {
    const reply = await call('POST /api/desk/documents/view', { Id }, DOWNLOAD_DEADLINE_MS);
    if (!reply.ok) return reply;

    const bytes = Uint8Array.from(atob(reply.value.Content), (character) => character.charCodeAt(0));
    setAddress(URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' })));
    return reply;
  }

  if (address === '') {
    return (
      <Action run={view}>
        <Eye size={16} aria-hidden />
        {t('desk.document.view')}
      </Action>
    );
  }
  return (
    <>
      {SHOWN_TYPES.includes(MediaType) && <img src={address} alt={FileName} />}
      <a className={buttonClass()} href={address} download={FileName}>
        <Download size={16} aria-hidden />
        {t('verification.download')}
      </a>
    </>
  );
}
