import { Play } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { localName } from '#client/glossary.ts';
import { t } from '#client/i18n.ts';
import type { Match } from '#contract/match.ts';
import { Button } from '#ui/button.tsx';
import { streamAddress } from './stream-address.ts';
import styles from './widgets.module.scss';

/** Nothing is fetched until the player asks for it, and another host is asked for again. */
export function Stream({ match }: { readonly match: Match }): ReactElement {
  const address = streamAddress(match.Info, location.href);
  const [startedOrigin, setStartedOrigin] = useState<string | null>(null);
  const [hasFailed, setFailed] = useState(false);
  if (!address) return <p className={styles.screen}>{t('stream.ended')}</p>;

  const isOurs = address.origin === location.origin;

  function setPlaying(origin: string | null): void {
    setStartedOrigin(origin);
    setFailed(origin === null);
  }

  if (startedOrigin !== address.origin) {
    return (
      <div className={styles.screen}>
        <Button variant="primary" onClick={() => setPlaying(address.origin)}>
          <Play size={16} aria-hidden />
          {t('stream.start')}
        </Button>
        {hasFailed ? (
          <p role="alert">{t('stream.failed')}</p>
        ) : (
          !isOurs && <p>{t('stream.host', { host: address.host })}</p>
        )}
      </div>
    );
  }

  return match.Info.StreamType === 'video' ? (
    <video
      className={styles.screen}
      src={address.href}
      controls
      autoPlay
      muted
      playsInline
      onError={() => setPlaying(null)}
    />
  ) : (
    <iframe
      className={styles.screen}
      title={t('stream.of', { match: localName(match.Name) })}
      src={address.href}
      // A player's page needs its own origin, but with ours it could lift the sandbox.
      sandbox={isOurs ? 'allow-scripts' : 'allow-scripts allow-same-origin'}
      allow="autoplay; fullscreen; encrypted-media"
      referrerPolicy="strict-origin"
    />
  );
}
