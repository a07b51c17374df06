import type { ReactElement } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { lazyPart } from '#client/lazy-part.ts';
import { PATHS } from '#client/paths.ts';
import { OverviewPage } from '#features/sport/overview-page.tsx';
import { NotFoundPage } from '#widgets/page.tsx';

const MatchPage = lazyPart(async () => (await import('#features/match/match-page.tsx')).MatchPage, 'match');
const SharedSlipPage = lazyPart(
  async () => (await import('#features/betslip/shared-slip-page.tsx')).SharedSlipPage,
  'betting',
);
const HouseRulesPage = lazyPart(
  async () => (await import('#features/house-rules/house-rules-page.tsx')).HouseRulesPage,
  'betting',
);

const MATCH_PATHS = [
  '/live/sport/:sport/:category/:tournament/match/:matchId',
  '/live/:sport/:category/:tournament/match/:matchId',
  '/sport/:sport/:category/:tournament/match/:matchId',
] as const;

export function Routes(): ReactElement {
  return (
    <Switch>
      <Route path="/">
        <Redirect to={PATHS.live} replace />
      </Route>
      <Route path="/live">
        <OverviewPage section="live" />
      </Route>
      <Route path="/live/sport/:sport/:category?/:tournament?">
        {(aliases) => <OverviewPage section="live" {...aliases} />}
      </Route>
      <Route path="/sport/:sport?/:category?/:tournament?">
        {(aliases) => <OverviewPage section="prematch" {...aliases} />}
      </Route>
      {MATCH_PATHS.map((path) => (
        <Route key={path} path={path}>
          {({ matchId }) => <MatchPage matchId={matchId} />}
        </Route>
      ))}
      <Route path="/betslip/:tab/:legs">{({ tab, legs }) => <SharedSlipPage tab={tab} legs={legs} />}</Route>
      <Route path={PATHS.houseRules}>
        <HouseRulesPage />
      </Route>
      <Route>
        <NotFoundPage />
      </Route>
    </Switch>
  );
}
