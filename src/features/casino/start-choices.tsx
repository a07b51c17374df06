import { Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { openAccount } from '#client/account-modal.ts';
import { minorOf, showMoney } from '#client/format.ts';
import { t } from '#client/i18n.ts';
import { openOverlay } from '#client/overlays.ts';
import { useBalance, useUser } from '#client/session.ts';
import { useSiteConfig } from '#client/site-config.ts';
import { Button } from '#ui/button.tsx';
import { Message } from '#ui/states.tsx';
import { closedBy, type LobbyGame } from './catalogue.ts';
import { showPercent } from './figures.ts';
import { GameArt } from './game-art.tsx';
import type { Mode } from './seating.ts';
import styles from './start.module.scss';
import { useAudience } from './use-audience.ts';

interface StartChoicesProps {
  readonly game: LobbyGame;
  readonly onStart: (mode: Mode) => void;
}

/** What a game is, and the choice between real and demo play. */
export function StartChoices({ game, onStart }: StartChoicesProps): ReactElement {
  const user = useUser();
  const balance = useBalance();
  const closure = closedBy(game, useAudience());

  return (
    <div className={styles.start}>
      <div className={styles.about}>
        <GameArt game={game} />
        <dl>
          <dt>{t('casino.start.provider')}</dt>
          <dd>{game.providerName}</dd>
          {game.returnPercent && (
            <>
              <dt>{t('casino.start.return')}</dt>
              <dd>{showPercent(game.returnPercent)}</dd>
            </>
          )}
          {balance && (
            <>
              <dt>{t('casino.start.balance')}</dt>
              <dd>{showMoney(balance.TotalBalance, balance.Currency)}</dd>
            </>
          )}
        </dl>
      </div>
      {game.isSandbox && <p className={styles.note}>{t('casino.sandbox.game')}</p>}
      {closure ? (
        <Message tone="warning">{t(`casino.closed.${closure}`)}</Message>
      ) : user?.Break ? (
        <Message tone="warning">{t(`casino.break.${user.Break.Kind}`)}</Message>
      ) : (
        <>
          <RealPlay onStart={() => onStart('real')} />
          {game.hasDemo ? (
            <Button onClick={() => onStart('demo')}>{t('casino.start.demo')}</Button>
          ) : (
            <p className={styles.note}>{t('casino.start.noDemo')}</p>
          )}
        </>
      )}
    </div>
  );
}

function RealPlay({ onStart }: { readonly onStart: () => void }): ReactElement {
  const user = useUser();
  const balance = useBalance();
  const invitesDeposit = useSiteConfig().data?.LowBalanceModals;
  const isEmpty = balance !== undefined && minorOf(balance.TotalBalance, balance.Currency) <= 0n;

  if (user === null) {
    return (
      <Button variant="primary" onClick={() => openOverlay('sign-in')}>
        {t('casino.start.signIn')}
      </Button>
    );
  }

  // An empty balance still gets in: a round may be waiting to be finished, or free spins to be used.
  return (
    <>
      {isEmpty && <Message tone="warning">{t('casino.start.emptyBalance')}</Message>}
      {isEmpty && invitesDeposit && (
        <Button variant="primary" onClick={() => openAccount('deposit')}>
          {t('accountTab.deposit')}
        </Button>
      )}
      <Button variant={isEmpty ? 'secondary' : 'primary'} isBusy={!user} onClick={onStart}>
        <Play size={16} aria-hidden />
        {t('casino.start.real')}
      </Button>
    </>
  );
}
