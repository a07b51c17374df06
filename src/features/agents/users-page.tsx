import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { UserPlus, Users } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useRouter } from 'wouter';
import { load } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { ACCOUNT } from '#client/query-client.ts';
import { TERM_NAMES } from '#contract/agents.ts';
import { PATHS } from '#contract/paths.ts';
import type { CurrentAgent, SubAccount } from '#contract/routes/agents.ts';
import { Button } from '#ui/button.tsx';
import { TextField } from '#ui/field.tsx';
import { EmptyState } from '#ui/states.tsx';
import { Loaded } from '#widgets/loaded.tsx';
import { Pager } from '#widgets/pager.tsx';
import { AccountRow } from './account-row.tsx';
import { AgentPage, TreePath, typeName } from './agent-page.tsx';
import styles from './agents.module.scss';
import { CreateDialog } from './create-dialog.tsx';
import { showRate } from './term-fields.tsx';
import { TermsDialog } from './terms-dialog.tsx';

export function AgentUsersPage(): ReactElement {
  return (
    <AgentPage view="users">
      {(agent) => (
        <>
          <OwnTerms agent={agent} />
          <SubAccounts agent={agent} />
        </>
      )}
    </AgentPage>
  );
}

function OwnTerms({ agent }: { readonly agent: CurrentAgent }): ReactElement {
  const link = `${location.origin}${useRouter().base}${PATHS.register}?btag=${agent.btag}`;

  return (
    <section className={styles.panel}>
      <h2>{t('agents.ownTerms', { type: typeName(agent.UserType) })}</h2>
      <dl className={styles.tiles}>
        {TERM_NAMES.map((name) => (
          <div key={name}>
            <dt>{t(`agents.term.${name}`)}</dt>
            <dd>{showRate(agent[name])}</dd>
          </div>
        ))}
      </dl>
      <TextField
        label={t('agents.link')}
        hint={t('agents.linkHint')}
        value={link}
        readOnly
        onFocus={({ target }) => target.select()}
      />
    </section>
  );
}

function SubAccounts({ agent }: { readonly agent: CurrentAgent }): ReactElement {
  const top = { AgentId: agent.Id, Page: 1, Search: '' };
  const [wanted, setWanted] = useState(top);
  const [dialog, setDialog] = useState<'create' | SubAccount | null>(null);
  const input = { ...wanted, Search: wanted.Search.trim().length > 1 ? wanted.Search : '' };
  const list = useQuery({
    queryKey: [ACCOUNT, 'agent', 'users', input],
    queryFn: () => load('GET /api/agent/subAgents', input),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
  const open = (AgentId: number): void => setWanted({ ...top, AgentId });

  return (
    <>
      <div className={styles.tools}>
        <TextField
          type="search"
          label={t('agents.search')}
          maxLength={100}
          value={wanted.Search}
          onChange={({ target }) => setWanted({ ...wanted, Page: 1, Search: target.value })}
        />
        <Button
          variant="primary"
          onClick={() => {
            setWanted(top);
            setDialog('create');
          }}
        >
          <UserPlus size={16} aria-hidden />
          {t('agents.create')}
        </Button>
      </div>
      <Loaded query={list}>
        {(page) => (
          <>
            <TreePath path={page.Path} onChoose={open} />
            {page.TotalRecords === 0 ? (
              <EmptyState
                icon={Users}
                title={t('agents.noUsers')}
                text={t(input.Search ? 'agents.noneFound' : 'agents.noUsersHint')}
              />
            ) : (
              <ul className={styles.accounts}>
                {page.SubAgents.map((account) => (
                  <AccountRow
                    key={account.Id}
                    account={account}
                    onOpen={() => open(account.Id)}
                    onEdit={page.Path.length === 1 ? () => setDialog(account) : null}
                  />
                ))}
              </ul>
            )}
            <Pager of={page} onChange={(Page) => setWanted({ ...wanted, Page })} />
          </>
        )}
      </Loaded>
      {dialog === 'create' && <CreateDialog agent={agent} onClose={() => setDialog(null)} />}
      {dialog && dialog !== 'create' && (
        <TermsDialog account={dialog} own={agent} onClose={() => setDialog(null)} />
      )}
    </>
  );
}
