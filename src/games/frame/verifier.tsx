import { Fragment, type ReactElement } from 'react';
import type { StudioRound } from '#contract/studio.ts';
import { verifyRound } from '#core/games/verify.ts';
import { Message } from '#ui/states.tsx';
import styles from './frame.module.scss';
import { showMoney } from './money.ts';
import { useSession } from './session.ts';
import { t } from './texts.ts';

/** Plays a past round again in this browser, from its seeds, and compares. */
export function Verifier({ round: told }: { readonly round: StudioRound }): ReactElement {
  const { session, seat } = useSession();
  const round = { ...told, ...session.witnessed.get(told.Id) };
  const verdict = verifyRound(session.game.rules, round, seat.Currency);

  const facts = [
    [t('verify.round'), round.Id],
    [t('verify.hash'), round.SeedHash],
    [t('verify.serverSeed'), round.ServerSeed],
    [t('verify.clientSeed'), round.ClientSeed],
    [
      t('verify.bets'),
      Object.entries(round.Bets)
        .map((bet) => bet.join(': '))
        .join(', '),
    ],
    [t('verify.moves'), round.Moves.join(', ')],
  ].filter(([, value]) => value);

  return (
    <div className={styles.verifier}>
      <Message tone={verdict === 'fair' ? 'good' : verdict === 'open' ? 'neutral' : 'bad'}>
        {t(`verify.${verdict}`, { result: session.game.describe(round.View) })}
      </Message>
      {round.CappedAt !== null && round.Payout !== null && (
        <Message tone="warning">
          {t('verify.capped', { amount: showMoney(round.Payout, seat.Currency) })}
        </Message>
      )}
      <dl>
        {facts.map(([name, value]) => (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd>
              <code>{value}</code>
            </dd>
          </Fragment>
        ))}
      </dl>
    </div>
  );
}
