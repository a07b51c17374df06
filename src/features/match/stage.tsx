import type { ReactElement } from 'react';
import { t } from '#client/i18n.ts';
import { useRemembered } from '#client/remembered.ts';
import type { Incident, Match } from '#contract/match.ts';
import { useMinWidth } from '#ui/use-min-width.ts';
import { Scoreboard } from '#widgets/scoreboard.tsx';
import { BaseballWidget } from './baseball-widget.tsx';
import { INNINGS } from './innings.ts';
import styles from './match-page.module.scss';
import { Panel } from './panel.tsx';
import { PerformanceWidget } from './performance-widget.tsx';
import { Stream } from './stream.tsx';
import { streamAddress } from './stream-address.ts';

const WIDGETS = { stream: Stream, baseball: BaseballWidget, performance: PerformanceWidget };

/** What decides the stage's height. It is text, so that equal plans are the same value. */
type StagePlan = `${keyof typeof WIDGETS | 'none'}/${'periods' | 'score'}`;

export function stagePlanOf(match: Match, incidents: readonly Incident[]): StagePlan {
  const board = match.Info.PeriodScores?.length ? 'periods' : 'score';
  if (streamAddress(match.Info, location.href)) return `stream/${board}`;
  if (incidents.length === 0 || match.HomeTeamName === null) return `none/${board}`;

  return INNINGS.has(match.SportType.Alias) ? 'baseball/score' : `performance/${board}`;
}

interface StageProps {
  readonly match: Match;
  readonly incidents: readonly Incident[];
  readonly plan: StagePlan;
}

/** The scoreboard, and beside it the stream or a picture of the play. */
export function Stage({ match, incidents, plan }: StageProps): ReactElement {
  const [name, board] = plan.split('/') as [keyof typeof WIDGETS | 'none', string];
  // On a phone the performance widget would push every price off the screen.
  const startsOpen = useMinWidth('tablet') || name !== 'performance';
  const [isOpen, setOpen] = useRemembered(`widget/${name}`, startsOpen);
  const Widget = name !== 'none' && WIDGETS[name];

  return (
    <div className={styles.stage} data-widget={isOpen ? name : undefined}>
      <Scoreboard {...{ match, incidents }} hasPeriods={board === 'periods'}>
        <span>{match.MarketsCount > 0 && t('match.marketCount', { count: match.MarketsCount })}</span>
      </Scoreboard>
      {Widget && (
        <Panel title={t(`${name}.title`)} isOpen={isOpen} onToggle={() => setOpen(!isOpen)}>
          <div className={styles.widget}>
            <Widget match={match} incidents={incidents} />
          </div>
        </Panel>
      )}
    </div>
  );
}
