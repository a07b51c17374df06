import type { ReactElement } from 'react';
import { useShowDate, useStartOfDay } from '#client/dates.ts';
import { useFeedStatus } from '#client/feed/feed.ts';
import { t, translateOr } from '#client/i18n.ts';
import { nowStore } from '#client/now.ts';
import { useStore } from '#client/store.ts';
import type { Match } from '#contract/match.ts';
import { classes } from '#ui/classes.ts';
import styles from './match-clock.module.scss';
import { periodName } from './names.ts';

/** Where the match stands: its start, its running clock, or its break or end. */
export function MatchClock({ match }: { readonly match: Match }): ReactElement {
  const { Info } = match;
  if (Info.Status === 'not-started') return <StartTime date={match.DateOfMatch} />;

  return (
    <span className={classes(styles.clock, !match.IsFinished && styles.live)}>
      {Info.IsClockStarted ? <RunningClock match={match} /> : statusText(match)}
    </span>
  );
}

function StartTime({ date }: { readonly date: string }): ReactElement {
  const showDate = useShowDate();
  const startOf = useStartOfDay();
  const isToday = Date.parse(date) >= startOf(0) && Date.parse(date) < startOf(1);
  const day = isToday ? t('days.today') : showDate(date, 'day');

  return (
    <time className={styles.clock} dateTime={date}>
      {t('match.startsAt', { day, time: showDate(date, 'time') })}
    </time>
  );
}

function RunningClock({ match }: { readonly match: Match }): string {
  const { Info: info } = match;
  const { ClockCorrection = 0, ClockStartTime = 0, ClockRate = 1 } = info;
  const { clockOffsetMs, state } = useFeedStatus();

  return useStore(nowStore, (nowMs) => {
    // Without the feed we cannot know that the match is still running.
    if (state !== 'live') return statusText(match);

    const runMs = Math.max(0, nowMs + clockOffsetMs - ClockStartTime) * ClockRate;
    if (!info.IsCountDown) return clockText(ClockCorrection + runMs, ClockRate);

    const detail = clockText(Math.max(0, ClockCorrection - runMs - 1), ClockRate);
    return t('matchStatus.withDetail', { status: statusText(match), detail });
  });
}

function clockText(clockMs: number, rate: number): string {
  const minutes = Math.floor(clockMs / 60_000);
  // On a fast clock the seconds would only be noise.
  if (rate > 1) return t('match.minute', { minute: minutes + 1 });

  return [minutes, Math.floor(clockMs / 1000) % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

function statusText({ Info: { Status, PeriodScores }, SportType }: Match): string {
  const status = translateOr(`matchStatus.${Status}`, periodName(Status, SportType));
  // The score beside it counts only sets, so it would hardly ever move.
  const set = Status.startsWith('set-') && PeriodScores?.at(-1);

  return set ? t('matchStatus.withDetail', { status, detail: `${set.HomeScore}–${set.AwayScore}` }) : status;
}
