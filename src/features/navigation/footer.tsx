import { ArrowUp } from 'lucide-react';
import { type ReactElement, useSyncExternalStore } from 'react';
import { Link } from 'wouter';
import { useFeedStatus } from '#client/feed/feed.ts';
import { language, t } from '#client/i18n.ts';
import { isOffered, operator } from '#client/operator.ts';
import { useSiteConfig } from '#client/site-config.ts';
import { PATHS } from '#contract/paths.ts';
import { IconButton } from '#ui/button.tsx';
import { Disclosure } from '#ui/disclosure.tsx';
import { Badge } from '#ui/states.tsx';
import { MAIN_ID } from '#widgets/page.tsx';
import styles from './footer.module.scss';

const LINKS = [
  [PATHS.live, 'live.title'],
  [PATHS.multiView, 'nav.multiView'],
  [PATHS.sport, 'nav.allSports'],
  [PATHS.esports, 'nav.esports'],
  [PATHS.topTournaments, 'menu.topTournaments'],
  [PATHS.outrights, 'viewMode.outright'],
  [PATHS.schedule, 'menu.schedule'],
  [PATHS.results, 'menu.results'],
  [PATHS.promotions, 'menu.promotions'],
  [PATHS.blog, 'menu.blog'],
  [PATHS.esportsGuide, 'information.esportsGuide'],
  [PATHS.houseRules, 'nav.rules'],
] as const;

const INFORMATION = [
  [PATHS.faq, 'faq'],
  [PATHS.paymentMethods, 'paymentMethods'],
  [PATHS.responsibleGaming, 'responsibleGaming'],
  [PATHS.terms, 'terms'],
  [PATHS.bonusTerms, 'bonusTerms'],
  [PATHS.privacy, 'privacy'],
  [PATHS.cookies, 'cookies'],
  [PATHS.aml, 'aml'],
] as const;

const { licenseText, languages } = operator;
const LICENSE = licenseText[language] ?? licenseText[languages[0] ?? ''] ?? Object.values(licenseText)[0];

const FAR_DOWN_PX = 900;

export function Footer(): ReactElement {
  const isDemo = Boolean(useSiteConfig().data?.DemoAccount);
  const isSimulated = useFeedStatus().sourceKinds.includes('simulation');

  return (
    <footer className={styles.footer}>
      <p className={styles.notice}>
        <Badge>{t('footer.age')}</Badge>
        {[t('footer.responsible'), isDemo && t('footer.playMoney'), isSimulated && t('footer.simulated')]
          .filter(Boolean)
          .join(' ')}
      </p>
      <nav className={styles.information} aria-label={t('information.label')}>
        {INFORMATION.filter(([href]) => isOffered(href)).map(([href, name]) => (
          <Link key={href} href={href}>
            {t(`information.${name}`)}
          </Link>
        ))}
      </nav>
      {LICENSE && <p>{LICENSE}</p>}
      <Disclosure label={t('footer.more')}>
        <nav className={styles.links} aria-label={t('footer.more')}>
          {LINKS.filter(([href]) => isOffered(href)).map(([href, label]) => (
            <Link key={href} href={href}>
              {t(label)}
            </Link>
          ))}
        </nav>
        <p>{t(isSimulated ? 'footer.credit' : 'footer.about')}</p>
      </Disclosure>
      <ScrollToTop />
    </footer>
  );
}

function onScroll(listener: () => void): () => void {
  window.addEventListener('scroll', listener);
  return () => window.removeEventListener('scroll', listener);
}

function ScrollToTop(): ReactElement | null {
  const isFarDown = useSyncExternalStore(onScroll, () => window.scrollY > FAR_DOWN_PX);

  function goUp(): void {
    document.getElementById(MAIN_ID)?.focus({ preventScroll: true });
    window.scrollTo(0, 0);
  }

  return isFarDown ? (
    <IconButton icon={ArrowUp} label={t('footer.toTop')} className={styles.top} onClick={goUp} />
  ) : null;
}
