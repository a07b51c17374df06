import { SearchX, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useLastKnown } from '#client/feed/listing.ts';
import { t } from '#client/i18n.ts';
import { useUser } from '#client/session.ts';
import { Button, IconButton } from '#ui/button.tsx';
import { Badge, EmptyState, Message } from '#ui/states.tsx';
import { LoadFailure } from '#widgets/load-failure.tsx';
import { closedBy, type LobbyGame } from './catalogue.ts';
import { FavoriteButton } from './favorite-button.tsx';
import { GameFrame } from './game-frame.tsx';
import styles from './play.module.scss';
import type { Mode } from './seating.ts';
import { StartChoices } from './start-choices.tsx';
import { useAudience } from './use-audience.ts';
import { useCatalogue } from './use-catalogue.ts';

interface SeatViewProps {
  readonly gameKey: string;
  /** Undefined until the player chooses. */
  readonly mode: Mode | undefined;
  /** A hidden game goes on running. */
  readonly isHidden?: boolean;
  readonly tools?: ReactNode;
  readonly closeLabel: string;
  readonly onMode: (mode: Mode) => void;
  readonly onClose: () => void;
}

/** One game under its bar: running, or else saying what it needs in order to. */
export function SeatView(props: SeatViewProps): ReactElement {
  const { gameKey, mode, isHidden, tools, closeLabel, onMode, onClose } = props;
  // A list that fails to refresh must not stop a game in the middle of a round.
  const game = useLastKnown(useCatalogue().catalogue.byKey.get(gameKey));
  const user = useUser();
  const audience = useAudience();
  const canPlay = game && !closedBy(game, audience) && user !== undefined && !user?.Break;
  const isRunning = canPlay && (mode === 'real' ? user !== null : mode === 'demo' && game.hasDemo);
  // Those say for themselves that they are a demo.
  const isHouseGame = game?.isSandbox || game?.integration === 'house';

  return (
    <section className={styles.seat} aria-label={game?.title} hidden={isHidden}>
      <header className={styles.bar}>
        <div className={styles.names}>
          <h2>{game?.title}</h2>
          <small>{game?.providerName}</small>
        </div>
        {isRunning && mode === 'demo' && !isHouseGame && (
          <Badge tone="warning">{t('casino.play.demo')}</Badge>
        )}
        {isRunning && mode === 'demo' && (
          <Button variant="quiet" className={styles.roomy} onClick={() => onMode('real')}>
            {t('casino.start.real')}
          </Button>
        )}
        {game && (
          <span className={styles.roomy}>
            <FavoriteButton game={game} />
          </span>
        )}
        {tools}
        <IconButton icon={X} label={closeLabel} onClick={onClose} />
      </header>
      {isRunning && mode ? (
        <GameFrame key={mode === 'real' ? user?.ID : mode} game={game} mode={mode} onClose={onClose} />
      ) : (
        <div className={styles.waiting}>
          <NotRunning game={game} onMode={onMode} onClose={onClose} />
        </div>
      )}
    </section>
  );
}

function NotRunning({
  game,
  onMode,
  onClose,
}: Pick<SeatViewProps, 'onMode' | 'onClose'> & { readonly game: LobbyGame | undefined }): ReactElement {
  const { isLoading, downProviders, retry } = useCatalogue();

  if (game) return <StartChoices game={game} onStart={onMode} />;
  if (isLoading) return <Message tone="busy">{t('site.loading')}</Message>;
  if (downProviders.length > 0) return <LoadFailure onRetry={retry} />;

  return (
    <EmptyState icon={SearchX} title={t('casino.play.unknown.title')} text={t('casino.play.unknown.text')}>
      <Button onClick={onClose}>{t('casino.play.another')}</Button>
    </EmptyState>
  );
}
