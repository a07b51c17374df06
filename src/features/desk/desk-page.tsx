import { useQuery } from '@tanstack/react-query';
import { ShieldCheck } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { load } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { isOffered } from '#client/operator.ts';
import { openOverlay } from '#client/overlays.ts';
import { checkSession, useUser } from '#client/session.ts';
import {
  DESK_SECTIONS,
  type DeskPlace,
  type DeskSection,
  deskPath,
  readDeskPath,
} from '#contract/desk-paths.ts';
import { hasAccess } from '#contract/roles.ts';
import { Button } from '#ui/button.tsx';
import { Chips } from '#ui/chips.tsx';
import { EmptyState, Message, Skeleton } from '#ui/states.tsx';
import { useMinWidth } from '#ui/use-min-width.ts';
import { ViewTabs } from '#ui/view-tabs.tsx';
import { NavLink } from '#widgets/nav-link.tsx';
import { NotFoundPage, Page, PageHeading } from '#widgets/page.tsx';
import { AuditView } from './audit-view.tsx';
import { CodesView } from './codes-view.tsx';
import styles from './desk.module.scss';
import { DocumentsView } from './documents-view.tsx';
import { OpenDialog } from './form-dialog.tsx';
import { LedgerView } from './ledger-view.tsx';
import { MatchView } from './match-view.tsx';
import { MatchesView } from './matches-view.tsx';
import { PlayerView } from './player-view.tsx';
import { PlayersView } from './players-view.tsx';
import { ReferralsView } from './referrals-view.tsx';
import { DESK_KEY, QUEUE_POLL_MS } from './requests.ts';
import { WithdrawalsView } from './withdrawals-view.tsx';

const VIEWS: Record<DeskSection, (id: number | undefined) => ReactElement> = {
  matches: (id) => (id ? <MatchView id={id} /> : <MatchesView />),
  referrals: () => <ReferralsView />,
  withdrawals: () => <WithdrawalsView />,
  documents: () => <DocumentsView />,
  players: (id) => (id ? <PlayerView id={id} /> : <PlayersView />),
  codes: () => <CodesView />,
  ledger: () => <LedgerView />,
  audit: (id) => <AuditView playerId={id} />,
};

interface DeskPageProps {
  readonly section?: string | undefined;
  readonly id?: string | undefined;
}

export function DeskPage({ section, id }: DeskPageProps): ReactElement {
  const user = useUser();
  const place = readDeskPath(section, id);
  if (!place) return <NotFoundPage />;
  if (user === undefined) return <Skeleton label={t('site.loading')} rows={8} />;
  if (hasAccess(user, 'staff')) return <Desk {...place} />;

  return (
    <Page name="desk" title={t('desk.title')}>
      <EmptyState
        icon={ShieldCheck}
        title={t('desk.staffOnly')}
        text={t(user ? 'desk.notStaff' : 'desk.signIn')}
      >
        {!user && (
          <Button variant="primary" onClick={() => openOverlay('sign-in')}>
            {t('account.signIn')}
          </Button>
        )}
      </EmptyState>
    </Page>
  );
}

function Desk({ section, id }: DeskPlace): ReactElement {
  const { data, isError } = useQuery({
    queryKey: [...DESK_KEY, 'attend'],
    queryFn: () => load('POST /api/desk/attend', {}),
    refetchInterval: QUEUE_POLL_MS,
    // The tab's title shows the count, and a trader may have the desk behind another window.
    refetchIntervalInBackground: true,
  });
  // On a phone they scroll, and chips keep the chosen one in sight.
  const Sections = useMinWidth('tabletLandscape') ? ViewTabs : Chips;
  const counts: Partial<Record<DeskSection, number>> = data
    ? { referrals: data.Referrals, withdrawals: data.Withdrawals, documents: data.Documents }
    : {};
  const waiting = Object.values(counts).reduce((sum, count) => sum + count, 0);

  // The role may have been taken away.
  useEffect(() => {
    if (isError) checkSession();
  }, [isError]);

  return (
    <Page name="desk" title={waiting > 0 ? t('desk.titleWaiting', { waiting }) : t('desk.title')}>
      <PageHeading title={t('desk.title')} />
      <Sections label={t('desk.title')}>
        {DESK_SECTIONS.filter((key) => isOffered(deskPath(key))).map((key) => (
          <NavLink key={key} href={deskPath(key)} isCurrent={key === section}>
            {t(`desk.section.${key}`)}
            {counts[key] ? <b className={styles.count}>{counts[key]}</b> : null}
          </NavLink>
        ))}
      </Sections>
      {isError && <Message tone="bad">{t('desk.outOfDate')}</Message>}
      {data && section in counts && (
        <p className={styles.note}>
          {t(data.IsDemo ? 'desk.wait.demo' : 'desk.wait.real', { count: Math.round(data.WaitMs / 1000) })}
        </p>
      )}
      {VIEWS[section](id)}
      <OpenDialog />
    </Page>
  );
}
