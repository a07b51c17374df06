import { type ReactElement, useEffect } from 'react';
import { useLocation } from 'wouter';
import { useFeedStatus, watchFeed } from '#client/feed/feed.ts';
import { localName } from '#client/glossary.ts';
import { t } from '#client/i18n.ts';
import { pinsStore } from '#client/pins.ts';
import { useSetting } from '#client/settings.ts';
import { createStore, useStore } from '#client/store.ts';
import type { Match } from '#contract/match.ts';
import { matchPath } from '#contract/paths.ts';
import { Toast } from '#ui/toasts.tsx';
import { scorerBetween } from './goals.ts';

const MAX_ALERTS = 3;

interface Alert {
  readonly match: Match;
  readonly title: string;
  readonly score: string;
}

const alertsStore = createStore<readonly Alert[]>([]);

/** Follows the scores of the pinned matches, which needs none of their prices. */
export function useGoalWatch(): void {
  const isOn = useSetting('hasGoalAlerts');
  const pins = useStore(pinsStore);
  // A stored score is old news when it catches up, so the watch starts only once the feed is live.
  const isLive = useFeedStatus().state === 'live';

  useEffect(() => {
    const stops = isOn && isLive ? pins.map(({ matchId }) => watchForGoals(matchId)) : [];

    return () => {
      for (const stop of stops) stop();
    };
  }, [isOn, isLive, pins]);
}

export function GoalAlerts(): ReactElement[] {
  const [, navigate] = useLocation();

  return useStore(alertsStore).map(({ match, title, score }) => (
    <Toast
      key={`${match.ID}/${score}`}
      kind="goal"
      tone="good"
      title={title}
      text={score}
      closeLabel={t('site.close')}
      onOpen={() => navigate(matchPath(match))}
      onClose={() => dismiss(match)}
    />
  ));
}

function watchForGoals(matchId: number): () => void {
  const watch = watchFeed(
    () => {
      const match = watch.read();
      const scorer = match && last && scorerBetween(last, match);
      if (scorer) announce(match, scorer);
      last = match ?? last;
    },
    'match',
    matchId,
  );
  let last = watch.read();

  return watch.stop;
}

function announce(match: Match, team: string): void {
  const { HomeTeamName: home, AwayTeamName: away, Info } = match;
  const title = t('goal.title', { team: localName(team) });
  const score = t('goal.score', {
    home: localName(home ?? ''),
    away: localName(away ?? ''),
    score: `${Info.HomeScore}–${Info.AwayScore}`,
  });

  dismiss(match);
  alertsStore.set([...alertsStore.get(), { match, title, score }].slice(-MAX_ALERTS));
  if (!document.hidden || window.Notification?.permission !== 'granted') return;

  try {
    new Notification(title, { body: score, tag: `goal-${match.ID}` });
  } catch {
    // Android allows only a service worker to notify. The alert waits in the page.
  }
}

function dismiss({ ID }: Match): void {
  alertsStore.set(alertsStore.get().filter(({ match }) => match.ID !== ID));
}
