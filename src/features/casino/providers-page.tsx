import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { t } from '#client/i18n.ts';
import { CASINO_PATHS, casinoShelf } from '#contract/casino-shelves.ts';
import { Message } from '#ui/states.tsx';
import { Page, PageHeading } from '#widgets/page.tsx';
import type { ProviderCount } from './catalogue.ts';
import { CatalogueNotices, WithGames } from './catalogue-state.tsx';
import { EmptyShelf } from './empty-shelf.tsx';
import styles from './lobby.module.scss';
import { useCatalogue } from './use-catalogue.ts';

export function ProvidersPage(): ReactElement {
  const state = useCatalogue();
  const { games, providers, hasSandbox } = state.catalogue;

  return (
    <Page name="casino-providers" title={t('casino.providers.title')}>
      <PageHeading title={t('casino.providers.title')} />
      {hasSandbox && <Message tone="neutral">{t('casino.sandbox.providers')}</Message>}
      <CatalogueNotices state={state} />
      <WithGames state={state} games={games} empty={<EmptyShelf shelf={casinoShelf('all')} />}>
        <ul className={styles.providers}>
          {providers.map((provider) => (
            <ProviderTile key={provider.id} provider={provider} />
          ))}
        </ul>
      </WithGames>
    </Page>
  );
}

export function ProviderTile({ provider }: { readonly provider: ProviderCount }): ReactElement {
  return (
    <li className={styles.provider}>
      <Link href={`${CASINO_PATHS.providers}/${encodeURIComponent(provider.id)}`}>
        <strong>{provider.name}</strong> <small>{t('casino.count', { count: provider.count })}</small>
      </Link>
    </li>
  );
}
