import type { ReactElement } from 'react';
import { type Finish, isPaid, RACE_MARKETS, raceSpot } from '#core/games/race.ts';
import { itemAt } from '#core/games/rules.ts';
import { liveGame } from '#games/live/live-game.tsx';
import { ChipControls, LiveLayout, type Telling } from '#games/live/live-layout.tsx';
import { t as liveText } from '#games/live/texts.ts';
import { useTable, useTableBets } from '#games/live/use-table.ts';
import { BetSpot, SpotGroup } from '#games/parts/bet-spot.tsx';
import { classes } from '#ui/classes.ts';
import { type Course, LIVERIES, REGATTA, SPEEDWAY } from './courses.tsx';
import styles from './race.module.scss';
import { RaceRules } from './rules.tsx';
import { describeFinish, runnerName, showPrice, t } from './texts.ts';
import { Track } from './track.tsx';

function Table({ course }: { readonly course: Course }): ReactElement {
  const table = useTable<Finish>();
  const betting = useTableBets(table);
  const finish = table.board?.Result;
  const telling: Telling<Finish> = {
    describe: (result) => describeFinish(course, result),
    mark: ([winner = 1]) => ({ text: String(winner), colour: itemAt(LIVERIES, winner - 1) }),
  };

  return (
    <LiveLayout
      table={table}
      telling={telling}
      label={t('label')}
      prompt={liveText('prompt')}
      playing={t('running')}
      controls={<ChipControls table={table} betting={betting} />}
    >
      <div className={classes(styles.scene, styles[course.name])}>
        <Track course={course} board={table.board} />
        <SpotGroup className={styles.prices}>
          {RACE_MARKETS.map((market) => (
            <span key={market}>{t(`market.${market}`)}</span>
          ))}
          {course.rules.runners.flatMap(({ number, prices }) =>
            RACE_MARKETS.map((market) => (
              <BetSpot
                key={raceSpot(market, number)}
                betting={betting}
                spot={raceSpot(market, number)}
                label={t(`spot.${market}`, {
                  name: runnerName(course, number),
                  price: showPrice(prices[market]),
                })}
                result={finish ? (isPaid(market, number, finish) ? 'won' : 'lost') : undefined}
              >
                {showPrice(prices[market])}
              </BetSpot>
            )),
          )}
        </SpotGroup>
      </div>
    </LiveLayout>
  );
}

export const speedwayGame = liveGame<Finish, Finish>({
  rules: SPEEDWAY.rules,
  Table: () => <Table course={SPEEDWAY} />,
  Rules: () => <RaceRules course={SPEEDWAY} />,
  describe: (finish) => describeFinish(SPEEDWAY, finish),
  describeResult: (finish) => describeFinish(SPEEDWAY, finish),
});

export const regattaGame = liveGame<Finish, Finish>({
  rules: REGATTA.rules,
  Table: () => <Table course={REGATTA} />,
  Rules: () => <RaceRules course={REGATTA} />,
  describe: (finish) => describeFinish(REGATTA, finish),
  describeResult: (finish) => describeFinish(REGATTA, finish),
});
