import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { useStore } from '#client/store.ts';
import type { PastTableRound } from '#contract/studio-table.ts';
import { hashSeed, seededDraw } from '#core/games/fairness.ts';
import type { Draw } from '#core/games/rules.ts';
import { call } from '#games/frame/api.ts';
import { t as frameText, refusalText } from '#games/frame/texts.ts';
import { Badge, Message } from '#ui/states.tsx';
import { relayed, seenHashes } from './board.ts';
import styles from './live.module.scss';
import { t } from './texts.ts';

interface Drawing<Result> {
  reveal(draw: Draw): Result;
  describe(result: Result): string;
}

/** Draws the table's last rounds again in this browser, whether or not the player took part. */
export function TableFairness<Result>({
  seedField,
  ...drawing
}: Drawing<Result> & { readonly seedField: ReactNode }): ReactElement {
  const seedHash = useStore(relayed, ({ board }) => board?.SeedHash);
  const [past, setPast] = useState<readonly PastTableRound[] | string | null>(null);

  useEffect(() => {
    void call('tableHistory', {}).then((answer) =>
      setPast(answer.ok ? answer.value.Rounds : refusalText(answer.reason.Name)),
    );
  }, []);

  return (
    <>
      <p>{t('fairness.how')}</p>
      {seedHash && (
        <dl>
          <dt>{t('fairness.hash')}</dt>
          <dd>
            <code>{seedHash}</code>
          </dd>
        </dl>
      )}
      {seedField}
      <p>{t('fairness.method')}</p>
      <h3>{t('fairness.past')}</h3>
      {past === null && <Message tone="busy">{frameText('loading')}</Message>}
      {typeof past === 'string' && <Message tone="bad">{past}</Message>}
      {past?.length === 0 && <p>{t('fairness.none')}</p>}
      {typeof past === 'object' && (
        <ol className={styles.past}>
          {past?.map((round) => (
            <PastRound key={round.Round} round={round} {...drawing} />
          ))}
        </ol>
      )}
    </>
  );
}

function PastRound<Result>({
  round,
  reveal,
  describe,
}: Drawing<Result> & { readonly round: PastTableRound }): ReactElement {
  const { ServerSeed, ClientSeed } = round;
  const hash = seenHashes.get(round.Round) ?? round.SeedHash;
  const drawn = reveal(seededDraw(ServerSeed, ClientSeed));
  const isFair = hashSeed(ServerSeed) === hash && JSON.stringify(drawn) === JSON.stringify(round.Result);

  return (
    <li>
      <details>
        <summary>
          <span>
            {t('fairness.round', { number: round.Round, result: describe(round.Result as Result) })}
          </span>
          <Badge tone={isFair ? 'good' : 'bad'}>{t(isFair ? 'fairness.fair' : 'fairness.unfair')}</Badge>
        </summary>
        <dl>
          <dt>{frameText('verify.hash')}</dt>
          <dd>
            <code>{hash}</code>
          </dd>
          <dt>{frameText('verify.serverSeed')}</dt>
          <dd>
            <code>{ServerSeed}</code>
          </dd>
          <dt>{t('fairness.playersSeed')}</dt>
          <dd>{ClientSeed ? <code>{ClientSeed}</code> : t('fairness.noSeed')}</dd>
        </dl>
      </details>
    </li>
  );
}
