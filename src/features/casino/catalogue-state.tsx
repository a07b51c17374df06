import { FlaskConical } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { languageTag, t } from '#client/i18n.ts';
import { Button } from '#ui/button.tsx';
import { Message, Skeleton } from '#ui/states.tsx';
import { LoadFailure } from '#widgets/load-failure.tsx';
import type { Catalogue, LobbyGame } from './catalogue.ts';
import styles from './lobby.module.scss';
import type { CatalogueState } from './use-catalogue.ts';

const listFormat = new Intl.ListFormat(languageTag);

interface WithGamesProps {
  readonly state: CatalogueState;
  readonly games: readonly LobbyGame[];
  readonly empty: ReactElement;
  readonly children: ReactNode;
}

/** Shows what has come, and calls a list empty only when nothing more is expected. */
export function WithGames({ state, games, empty, children }: WithGamesProps): ReactNode {
  if (games.length > 0) return children;
  if (state.isLoading) return <Skeleton label={t('site.loading')} rows={6} />;

  return state.hasFailed ? <LoadFailure onRetry={state.retry} /> : empty;
}

export function CatalogueNotices({ state }: { readonly state: CatalogueState }): ReactElement | null {
  const { downProviders, slowProviders, hasFailed, retry } = state;
  if (hasFailed) return null;

  return (
    <>
      {downProviders.length > 0 && (
        <Message tone="warning">
          <div className={styles.notice}>
            {t('casino.providers.down', { names: listFormat.format(downProviders) })}
            <Button variant="quiet" onClick={retry}>
              {t('failure.retry')}
            </Button>
          </div>
        </Message>
      )}
      {slowProviders.length > 0 && (
        <Message tone="busy">
          {t('casino.providers.slow', { names: listFormat.format(slowProviders) })}
        </Message>
      )}
    </>
  );
}

export function SandboxNote({ catalogue }: { readonly catalogue: Catalogue }): ReactElement | null {
  if (!catalogue.hasSandbox) return null;

  return (
    <span className={styles.sandbox} title={t('casino.sandbox.providers')}>
      <FlaskConical size={14} aria-hidden />
      {t('casino.sandbox.note')}
    </span>
  );
}
