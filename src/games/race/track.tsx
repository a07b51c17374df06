import type { CSSProperties, ReactElement } from 'react';
import type { TableBoard } from '#contract/studio-table.ts';
import type { Finish } from '#core/games/race.ts';
import { showPercent } from '#games/live/texts.ts';
import { useProgress } from '#games/live/use-clock.ts';
import { classes } from '#ui/classes.ts';
import { type Course, LIVERIES } from './courses.tsx';
import styles from './race.module.scss';
import { runnerName, t } from './texts.ts';

/** Between one place and the next at the finish, as a share of the visible track. */
const PLACE_GAP = 0.085;
const JOSTLE = 0.17;

/** From 0 at the start to 1 for the winner at the line. The lead changes hands, and the order shows only late. */
function advanceOf(progress: number, place: number, quirk: number): number {
  const jostle = Math.sin(progress * (5 + (quirk % 5)) + quirk) * Math.sin(progress * Math.PI) * JOSTLE;

  return Math.max(
    0,
    progress ** 0.7 * (1 - place * PLACE_GAP * progress ** 3) + jostle * (1 - progress ** 4),
  );
}

interface TrackProps {
  readonly course: Course;
  readonly board: TableBoard<Finish> | null;
}

export function Track({ course, board }: TrackProps): ReactElement {
  const progress = useProgress(board, 'frame');
  const phase = board?.Phase ?? 'betting';

  return (
    <div
      className={classes(styles.track, styles[phase])}
      style={{ '--run': progress ** 1.25 } as CSSProperties}
    >
      <div className={styles.ground} />
      <ol>
        {course.rules.runners.map(({ number, chance }) => {
          const place = board?.Preview?.indexOf(number) ?? 0;
          const advance = advanceOf(progress, place, (board?.Round ?? 0) * 7 + number * 13);

          return (
            <li key={number} style={{ '--advance': advance, color: LIVERIES[number - 1] } as CSSProperties}>
              <svg viewBox="-50 -22 100 44" aria-hidden>
                <linearGradient id="wake">
                  <stop stopColor="#fff" stopOpacity="0" />
                  <stop offset="1" stopColor="var(--wake)" />
                </linearGradient>
                <path fill="url(#wake)" d="M-48-9-130-14v28l82-5z" className={styles.wake} />
                {course.shape}
                <circle cx="-2" r="9.5" fill="#fff" />
                <text x="-2" y="5.3" textAnchor="middle" fontSize="15" fontWeight="800" fill="#161b24">
                  {number}
                </text>
              </svg>
              <p>
                <b>{runnerName(course, number)}</b>
                <small>{t('chance', { percent: showPercent(chance / 100) })}</small>
              </p>
              {phase === 'result' && <em data-place={place + 1}>{place + 1}</em>}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
