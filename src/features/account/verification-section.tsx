import { useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { useShowDate } from '#client/dates.ts';
import { showError } from '#client/dialogs.ts';
import { call, load } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { ACCOUNT } from '#client/query-client.ts';
import { useSiteConfig } from '#client/site-config.ts';
import type { UserFile } from '#contract/routes/profile.ts';
import type { VerificationStatus } from '#contract/users.ts';
import { IconButton } from '#ui/button.tsx';
import { Row, Rows, Section } from '#ui/section.tsx';
import { Badge, Message, type Tone } from '#ui/states.tsx';
import { Loaded } from '#widgets/loaded.tsx';
import { TRANSFER_DEADLINE_MS, UploadForm } from './upload-form.tsx';

const TONES: Record<VerificationStatus, Tone> = { 0: 'neutral', 1: 'warning', 2: 'good', 3: 'bad', 4: 'bad' };

export function VerificationSection(): ReactElement {
  const isDemo = Boolean(useSiteConfig().data?.DemoAccount);
  const showDate = useShowDate();
  const files = useQuery({
    queryKey: [ACCOUNT, 'profile', 'files'],
    queryFn: () => load('GET /api/user/files', {}),
  });

  return (
    <Loaded query={files}>
      {({ VerificationStatus: status, Files }) => (
        <>
          <Section title={t('verification.title')}>
            <Message tone={TONES[status]}>{t(`verification.account.${status}`)}</Message>
            {isDemo && <Message tone="warning">{t('verification.sandbox')}</Message>}
            <UploadForm />
          </Section>
          <Section title={t('verification.documents')}>
            <Rows empty={t('verification.noDocuments')}>
              {Files.map((file) => (
                <Row
                  key={file.Id}
                  title={file.FileName}
                  detail={`${t(`verification.kind.${file.Kind}`)} · ${showDate(file.SentAt, 'moment')}`}
                >
                  <Badge tone={TONES[file.Status]}>{t(`verification.status.${file.Status}`)}</Badge>
                  <IconButton
                    icon={Download}
                    label={t('verification.download')}
                    onClick={() => download(file)}
                  />
                </Row>
              ))}
            </Rows>
          </Section>
        </>
      )}
    </Loaded>
  );
}

async function download({ Id, FileName, MediaType }: UserFile): Promise<void> {
  const reply = await call('GET /api/user/files/get', { Id }, TRANSFER_DEADLINE_MS);
  if (!reply.ok) return showError(reply.reason);

  const bytes = Uint8Array.from(atob(reply.value.Content), (character) => character.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: MediaType }));
  Object.assign(document.createElement('a'), { href, download: FileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), TRANSFER_DEADLINE_MS);
}
