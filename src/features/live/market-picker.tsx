import { type ReactElement, useRef } from 'react';
import { useFeed } from '#client/feed/feed.ts';
import { showSigned } from '#client/format.ts';
import { localName } from '#client/glossary.ts';
import { t } from '#client/i18n.ts';
import { closeOverlay } from '#client/overlays.ts';
import { type ChosenMarket, chooseMarket } from '#client/pins.ts';
import type { Match } from '#contract/match.ts';
import type { MarketView } from '#contract/worker.ts';
import { mainKindOf } from '#feed/market-lines.ts';
import { Dialog } from '#ui/dialog.tsx';
import { useSteady } from '#ui/use-steady.ts';
import { familiesOf } from '#widgets/market-families.ts';
import { FeedPlaceholder } from '#widgets/page.tsx';
import { choiceOf, fitsCard, marketToShow } from './chosen-market.ts';
import styles from './pickers.module.scss';

interface MarketPickerProps {
  readonly match: Match;
  readonly chosen: ChosenMarket | undefined;
}

export function MarketPicker({ match, chosen }: MarketPickerProps): ReactElement {
  const list = useRef<HTMLUListElement>(null);
  const markets = useSteady(useFeed('markets', match.ID, 'all'), list)?.filter(fitsCard);
  const shownId = markets && marketToShow(markets, chosen)?.ID;
  const close = (): void => closeOverlay(`market-picker:${match.ID}`);

  function option(market: MarketView, label: string): ReactElement {
    return (
      <button
        key={market.ID}
        type="button"
        aria-pressed={market.ID === shownId}
        onClick={() => {
          chooseMarket(match.ID, choiceOf(market));
          close();
        }}
      >
        {label}
      </button>
    );
  }

  const families = familiesOf(match, markets ?? []).map(({ key, name, lines }) => {
    const [first] = lines;
    if (first.MarketSpecifications.Line === undefined) return <li key={key}>{option(first, name)}</li>;

    const show = mainKindOf(first) === 'handicap' ? showSigned : String;
    return (
      <li key={key}>
        <fieldset>
          <legend>{name}</legend>
          {lines.map((market) => option(market, show(choiceOf(market).line)))}
        </fieldset>
      </li>
    );
  });

  return (
    <Dialog variant="sheet" title={localName(match.Name)} closeLabel={t('site.close')} onClose={close}>
      <p className={styles.hint}>
        {t(markets?.length === 0 ? 'multiView.noMarkets' : 'multiView.chooseMarket')}
      </p>
      {!markets && <FeedPlaceholder />}
      <ul ref={list} className={styles.markets}>
        {families}
      </ul>
    </Dialog>
  );
}
