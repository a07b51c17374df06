import { useQuery } from '@tanstack/react-query';
import { ChevronRight, Network } from 'lucide-react';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { load } from '#client/http.ts';
import { t, translateOr } from '#client/i18n.ts';
import { openOverlay } from '#client/overlays.ts';
import { ACCOUNT } from '#client/query-client.ts';
import { useUser } from '#client/session.ts';
import { PATHS } from '#contract/paths.ts';
import { hasAccess } from '#contract/roles.ts';
import type { CurrentAgent, NamedAccount } from '#contract/routes/agents.ts';
import { Button } from '#ui/button.tsx';
import { EmptyState, Skeleton } from '#ui/states.tsx';
import { ViewTabs } from '#ui/view-tabs.tsx';
import { Loaded } from '#widgets/loaded.tsx';
import { NavLink } from '#widgets/nav-link.tsx';
import { Page, PageHeading } from '#widgets/page.tsx';
import styles from './agents.module.scss';

interface AgentPageProps {
  readonly view: 'users' | 'reports';
  readonly children: (agent: CurrentAgent) => ReactNode;
}

/** The frame of both pages, and what anybody but an agent sees there. */
export function AgentPage({ view, children }: AgentPageProps): ReactElement {
  const user = useUser();
  const isAgent = hasAccess(user, 'agent');
  const agent = useQuery({
    queryKey: [ACCOUNT, 'agent', 'current'],
    queryFn: () => load('GET /api/agent/current', {}),
    enabled: isAgent,
  });

  return (
    <Page name={`agent-${view}`} title={t(`agents.${view}`)}>
      <PageHeading title={t('agents.title')} />
      {user === undefined && <Skeleton label={t('site.loading')} rows={4} />}
      {user !== undefined && !isAgent && (
        <EmptyState icon={Network} title={t('agents.closed.title')} text={t('agents.closed.text')}>
          {!user && (
            <Button variant="primary" onClick={() => openOverlay('sign-in')}>
              {t('account.signIn')}
            </Button>
          )}
        </EmptyState>
      )}
      {isAgent && (
        <>
          <ViewTabs label={t('agents.title')}>
            <NavLink href={PATHS.agentUsers}>{t('agents.users')}</NavLink>
            <NavLink href={PATHS.agentReports}>{t('agents.reports')}</NavLink>
          </ViewTabs>
          <Loaded query={agent}>{children}</Loaded>
        </>
      )}
    </Page>
  );
}

export function typeName(userType: number): string {
  return translateOr(`agents.type.${userType}`, String(userType));
}

interface TreePathProps {
  readonly path: readonly NamedAccount[];
  readonly onChoose: (agentId: number) => void;
}

/** The way back up, once the agent has gone down into a branch. */
export function TreePath({ path, onChoose }: TreePathProps): ReactElement | null {
  if (path.length < 2) return null;

  return (
    <nav className={styles.path} aria-label={t('agents.path')}>
      {path.slice(0, -1).map(({ Id, UserName }) => (
        <Fragment key={Id}>
          <Button variant="quiet" onClick={() => onChoose(Id)}>
            {UserName}
          </Button>
          <ChevronRight size={14} aria-hidden />
        </Fragment>
      ))}
      <strong>{path.at(-1)?.UserName}</strong>
    </nav>
  );
}
