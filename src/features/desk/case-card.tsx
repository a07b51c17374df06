import type { ReactElement, ReactNode } from 'react';
import { useShowDate } from '#client/dates.ts';
import { t } from '#client/i18n.ts';
import { useUser } from '#client/session.ts';
import type { Applicant } from '#contract/routes/desk-queues.ts';
import { VerificationStatus } from '#contract/users.ts';
import { Badge } from '#ui/states.tsx';
import styles from './desk.module.scss';
import { PlayerLink } from './links.tsx';

interface CaseCardProps {
  readonly id: number;
  /** In the queue. */
  readonly place: number;
  readonly player: Applicant;
  readonly askedAt: string;
  readonly actions: ReactNode;
  readonly children: ReactNode;
}

/** One thing that a player has asked for. */
export function CaseCard({ id, place, player, askedAt, actions, children }: CaseCardProps): ReactElement {
  const showDate = useShowDate();
  const isOwn = useUser()?.ID === player.ID;

  return (
    <article className={styles.case} data-case-id={id}>
      <header>
        <h2>
          <PlayerLink player={player} />
        </h2>
        {player.IsLocked && <Badge tone="bad">{t('desk.player.locked')}</Badge>}
        <VerificationBadge status={player.VerificationStatus} />
        <small>{[`#${id}`, showDate(askedAt, 'moment'), player.FullName].filter(Boolean).join(' · ')}</small>
      </header>
      {children}
      {/* Made afresh when the queue moves up, so that a click meant for another card is ignored. */}
      <footer key={place}>
        {isOwn ? <p className={styles.note}>{t('refusal.ConflictOfInterest')}</p> : actions}
      </footer>
    </article>
  );
}

export function VerificationBadge({ status }: { readonly status: VerificationStatus }): ReactElement {
  return (
    <Badge tone={status === VerificationStatus.ACCEPTED ? 'good' : 'neutral'}>
      {t(`desk.player.verification.${status}`)}
    </Badge>
  );
}
