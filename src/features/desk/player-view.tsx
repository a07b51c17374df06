import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useShowDate } from '#client/dates.ts';
import { showMoney } from '#client/format.ts';
import { countryName } from '#client/glossary.ts';
import { t, translateOr } from '#client/i18n.ts';
import { useUser } from '#client/session.ts';
import { deskPath } from '#contract/desk-paths.ts';
import type { DeskPlayer, PlayerFile } from '#contract/routes/desk.ts';
import { Button, buttonClass } from '#ui/button.tsx';
import { Badge } from '#ui/states.tsx';
import { Loaded } from '#widgets/loaded.tsx';
import { VerificationBadge } from './case-card.tsx';
import styles from './desk.module.scss';
import { askForReason, openDialog } from './form-dialog.tsx';
import { BackLink } from './links.tsx';
import { MessageDialog } from './message-dialog.tsx';
import { PlayerActivity } from './player-activity.tsx';
import { send, useDeskQuery } from './requests.ts';

export const BALANCES = ['Cash', 'Bonus', 'Reserved'] as const;

export function PlayerView({ id }: { readonly id: number }): ReactElement {
  const file = useDeskQuery('GET /api/desk/player', { Id: id });
  const isOwn = useUser()?.ID === id;

  return (
    <>
      <BackLink to="players" />
      <Loaded query={file}>
        {(player) => (
          <>
            <header className={styles.subject}>
              <div>
                <h2>{player.UserName}</h2>
                <span className={styles.inline}>
                  <PlayerBadges {...player} />
                  <VerificationBadge status={player.VerificationStatus} />
                </span>
              </div>
              <Link href={deskPath('audit', id)} className={buttonClass()}>
                {t('desk.section.audit')}
              </Link>
              {!isOwn && <PlayerActions player={player} />}
            </header>
            <PlayerFacts player={player} />
            <PlayerActivity player={player} />
          </>
        )}
      </Loaded>
    </>
  );
}

export function PlayerBadges({ UserType, IsStaff, IsLocked }: DeskPlayer): ReactElement {
  return (
    <span className={styles.inline}>
      <Badge>
        {IsStaff ? t('desk.player.staff') : translateOr(`desk.player.type.${UserType}`, String(UserType))}
      </Badge>
      {IsLocked && <Badge tone="bad">{t('desk.player.locked')}</Badge>}
    </span>
  );
}

function PlayerActions({ player }: { readonly player: PlayerFile }): ReactElement {
  const ask = (action: 'lock' | 'unlock'): void =>
    askForReason({
      title: t(`desk.player.${action}`),
      text: t(`desk.player.effect.${action}`, { player: player.UserName }),
      readBy: 'staff',
      isOptional: action === 'unlock',
      onSubmit: ({ Reason }) => send(`POST /api/desk/players/${action}`, { Id: player.ID, Reason }),
    });

  return (
    <>
      <Button onClick={() => openDialog(<MessageDialog player={player} />)}>{t('desk.message.open')}</Button>
      {player.IsLocked && <Button onClick={() => ask('unlock')}>{t('desk.player.unlock')}</Button>}
      {!player.IsLockedByStaff && <Button onClick={() => ask('lock')}>{t('desk.player.lock')}</Button>}
    </>
  );
}

function PlayerFacts({ player }: { readonly player: PlayerFile }): ReactElement {
  const showDate = useShowDate();
  const { Break, RegisteredAt } = player;
  const facts = [
    ...BALANCES.map((kind) => [t(`desk.player.${kind}`), showMoney(player[kind], player.Currency)]),
    [t('desk.player.name'), player.FullName],
    [t('desk.player.email'), player.Email],
    [t('desk.player.born'), player.BirthDate],
    [t('desk.player.country'), player.Country && countryName(player.Country)],
    [t('desk.player.registered'), RegisteredAt && showDate(RegisteredAt, 'moment')],
    [t('desk.player.lockedBy'), player.LockedBy?.UserName],
    Break
      ? [
          t(`desk.player.break.${Break.Kind}`),
          Break.Until ? showDate(Break.Until, 'moment') : t('desk.player.forGood'),
        ]
      : [],
  ];

  return (
    <dl className={styles.facts}>
      {facts.map(
        ([label, value]) =>
          value && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
