import { Boxes, SearchX } from 'lucide-react';
import { type ReactElement, useEffect, useMemo, useRef } from 'react';
import { t } from '#client/i18n.ts';
import { closeOverlay, openOverlay, useIsOverlayOpen } from '#client/overlays.ts';
import { toggled } from '#client/remembered.ts';
import { createStore, useStore } from '#client/store.ts';
import { Button } from '#ui/button.tsx';
import { Checkbox } from '#ui/choice.tsx';
import { Dialog, DialogActions } from '#ui/dialog.tsx';
import { EmptyState } from '#ui/states.tsx';
import { SearchBox } from '#widgets/search-box.tsx';
import { filterGames, type LobbyGame, providersOf } from './catalogue.ts';
import { showCount } from './figures.ts';
import { GameGrid } from './game-grid.tsx';
import styles from './lobby.module.scss';

const EVERY_PROVIDER: readonly string[] = [];

/** The choice holds from one category to the next. */
const selectedProvidersStore = createStore(EVERY_PROVIDER);
const selectEveryProvider = (): void => selectedProvidersStore.set(EVERY_PROVIDER);

interface GameSearchProps {
  readonly text: string;
  readonly onChange: (text: string) => void;
  readonly takesFocus?: boolean;
}

export function GameSearch({ text, onChange, takesFocus }: GameSearchProps): ReactElement {
  const box = useRef<HTMLDivElement>(null);

  // Coming back to a search, the keyboard would only cover what it found.
  useEffect(() => {
    const input = box.current?.querySelector('input');
    if (takesFocus && input?.value === '') input.focus();
  }, [takesFocus]);

  return (
    <div ref={box} className={styles.search}>
      <SearchBox label={t('casino.search.label')} text={text} onChange={onChange} />
    </div>
  );
}

interface FoundGamesProps {
  readonly title: string;
  readonly games: readonly LobbyGame[];
  readonly search: string;
  readonly isOneProvider?: boolean;
}

/** Those of the games that pass the search and the choice of providers. */
export function FoundGames({ title, games, search, isOneProvider }: FoundGamesProps): ReactElement {
  const selected = useStore(selectedProvidersStore, (ids) => (isOneProvider ? EVERY_PROVIDER : ids));
  const found = useMemo(() => filterGames(games, search, selected), [games, search, selected]);
  const isChoosing = useIsOverlayOpen('provider-filter');

  return (
    <>
      <div className={styles.filters}>
        <p role="status">{t('casino.count', { count: found.length })}</p>
        {selected.length > 0 && (
          <Button variant="quiet" onClick={selectEveryProvider}>
            {t('casino.providers.clear')}
          </Button>
        )}
        {!isOneProvider && (
          <Button aria-haspopup="dialog" onClick={() => openOverlay('provider-filter')}>
            <Boxes size={16} aria-hidden />
            {t('casino.providers.title')} {selected.length > 0 && <b>{selected.length}</b>}
          </Button>
        )}
      </div>
      {found.length > 0 ? (
        <GameGrid label={title} games={found} />
      ) : (
        <EmptyState
          icon={SearchX}
          title={t('casino.search.none')}
          text={t(selected.length > 0 ? 'casino.search.widen' : 'casino.search.hint')}
        />
      )}
      {isChoosing && <ProviderFilter games={games} selected={selected} foundCount={found.length} />}
    </>
  );
}

interface ProviderFilterProps {
  readonly games: readonly LobbyGame[];
  readonly selected: readonly string[];
  readonly foundCount: number;
}

function ProviderFilter({ games, selected, foundCount }: ProviderFilterProps): ReactElement {
  const close = (): void => closeOverlay('provider-filter');

  return (
    <Dialog title={t('casino.providers.title')} closeLabel={t('site.close')} onClose={close}>
      <div className={styles.choices}>
        {providersOf(games).map(({ id, name, count }) => (
          <Checkbox
            key={id}
            isChecked={selected.includes(id)}
            onChange={() => selectedProvidersStore.set(toggled(selected, id))}
          >
            <span>{name}</span> <small>{showCount(count)}</small>
          </Checkbox>
        ))}
      </div>
      <DialogActions>
        <Button disabled={selected.length === 0} onClick={selectEveryProvider}>
          {t('casino.providers.clear')}
        </Button>
        <Button variant="primary" onClick={close}>
          {t('casino.providers.show', { count: foundCount })}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
