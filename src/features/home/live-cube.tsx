import { ChevronLeft, ChevronRight, Radio } from 'lucide-react';
import { type CSSProperties, type ReactElement, useState } from 'react';
import { Link } from 'wouter';
import { t } from '#client/i18n.ts';
import { PATHS } from '#contract/paths.ts';
import { IconButton } from '#ui/button.tsx';
import { MatchCard } from '#widgets/match-card.tsx';
import styles from './live-cube.module.scss';

export const CUBE_SIDES = 4;

/** A live match on each side. It turns only when asked, so that no price leaves under a finger. */
export function LiveCube({ matchIds }: { readonly matchIds: readonly number[] | undefined }): ReactElement {
  const [turns, setTurns] = useState(0);
  const count = matchIds?.length ?? 0;
  const placeAt = (turn: number): number => ((turn % count) + count) % count;

  return (
    <section className={styles.widget} aria-label={t('home.liveGames')}>
      <header className={styles.header}>
        <Link href={PATHS.live}>
          <Radio size={16} aria-hidden />
          {t('home.liveGames')}
        </Link>
        {count > 1 && (
          <>
            <IconButton
              icon={ChevronLeft}
              label={t('home.previousMatch')}
              onClick={() => setTurns(turns - 1)}
            />
            <span>{`${placeAt(turns) + 1}/${count}`}</span>
            <IconButton icon={ChevronRight} label={t('home.nextMatch')} onClick={() => setTurns(turns + 1)} />
          </>
        )}
      </header>
      <div className={styles.stage}>
        {matchIds?.length === 0 && <p>{t('live.empty')}</p>}
        {[turns - 1, turns, turns + 1].map((turn) => {
          const matchId = turn === turns || count > 1 ? matchIds?.[placeAt(turn)] : undefined;

          return (
            matchId && (
              <div key={turn} inert={turn !== turns} style={{ '--turn': turn - turns } as CSSProperties}>
                <MatchCard matchId={matchId} />
              </div>
            )
          );
        })}
      </div>
    </section>
  );
}
