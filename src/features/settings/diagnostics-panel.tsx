import { Download } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { workerLink } from '#client/feed/feed.ts';
import { languageTag, t } from '#client/i18n.ts';
import type { Diagnostics } from '#contract/diagnostics.ts';
import { Button } from '#ui/button.tsx';
import { Figure, Figures } from '#ui/figures.tsx';
import { Badge, Message, Skeleton } from '#ui/states.tsx';
import styles from './diagnostics-panel.module.scss';
import { downloadLog, useDiagnostics } from './use-diagnostics.ts';

const STATE_TONES = { live: 'good', connecting: 'neutral', stale: 'warning' } as const;
const NONE = '–';

export function DiagnosticsPanel(): ReactElement {
  const diagnostics = useDiagnostics();
  if (diagnostics === undefined) return <Skeleton label={t('diagnostics.loading')} rows={4} />;
  if (diagnostics === null) return <Message tone="warning">{t('diagnostics.noAnswer')}</Message>;

  return (
    <>
      <Readings {...diagnostics} />
      <Export spanMs={diagnostics.logSpanMs} />
    </>
  );
}

function Readings(diagnostics: Diagnostics): ReactElement {
  const { state, transport, perSecond, total, lagMs, heartbeatAgeMs, channels, storedBytes } = diagnostics;

  return (
    <>
      <Group title={t('diagnostics.connection')}>
        <Figure label={t('diagnostics.state')}>
          <Badge tone={STATE_TONES[state]}>{t(`diagnostics.states.${state}`)}</Badge>
        </Figure>
        <Figure label={t('diagnostics.transport')}>
          {transport ? t(`diagnostics.transports.${transport}`) : NONE}
        </Figure>
        <Figure label={t('diagnostics.lag')}>
          {lagMs === null ? NONE : showNumber(lagMs, 'millisecond')}
        </Figure>
        <Figure label={t('diagnostics.heartbeat')}>
          {heartbeatAgeMs === null ? NONE : showNumber(heartbeatAgeMs / 1000, 'second', 1)}
        </Figure>
        <Figure label={t('diagnostics.resyncs')}>{showNumber(diagnostics.resyncs)}</Figure>
        <Figure label={t('diagnostics.reconnections')}>{showNumber(diagnostics.reconnections)}</Figure>
        <Figure label={t('diagnostics.restarts')}>{showNumber(workerLink.restarts)}</Figure>
      </Group>
      <Group title={t('diagnostics.traffic')}>
        <Figure label={t('diagnostics.changeRate')}>{showNumber(perSecond.changes, undefined, 1)}</Figure>
        <Figure label={t('diagnostics.messageRate')}>{showNumber(perSecond.messages, undefined, 1)}</Figure>
        <Figure label={t('diagnostics.byteRate')}>{showBytes(perSecond.bytes)}</Figure>
        <Figure label={t('diagnostics.changes')}>{showNumber(total.changes)}</Figure>
        <Figure label={t('diagnostics.messages')}>{showNumber(total.messages)}</Figure>
        <Figure label={t('diagnostics.bytes')}>{showBytes(total.bytes)}</Figure>
      </Group>
      <Group title={t('diagnostics.following')}>
        <Figure label={t('diagnostics.lists')}>{showNumber(channels.lists)}</Figure>
        <Figure label={t('diagnostics.books')}>{showNumber(channels.books)}</Figure>
        <Figure label={t('diagnostics.unsynced')}>{showNumber(channels.unsynced)}</Figure>
        <Figure label={t('diagnostics.matches')}>{showNumber(diagnostics.matches)}</Figure>
        <Figure label={t('diagnostics.prices')}>{showNumber(diagnostics.prices)}</Figure>
      </Group>
      <Group title={t('diagnostics.storage')}>
        <Figure label={t('diagnostics.keptIn')}>
          {t(diagnostics.isStoring ? 'diagnostics.onDevice' : 'diagnostics.inMemory')}
        </Figure>
        <Figure label={t('diagnostics.size')}>{storedBytes === null ? NONE : showBytes(storedBytes)}</Figure>
      </Group>
    </>
  );
}

function Export({ spanMs }: { readonly spanMs: number }): ReactElement {
  const [outcome, setOutcome] = useState<Awaited<ReturnType<typeof downloadLog>> | 'busy'>();

  async function start(): Promise<void> {
    if (outcome === 'busy') return;
    setOutcome('busy');
    setOutcome(await downloadLog());
  }

  return (
    <section className={styles.group}>
      <h3>{t('diagnostics.log')}</h3>
      <p>
        {spanMs > 0
          ? t('diagnostics.logSpan', { span: showNumber(spanMs / 1000, 'second') })
          : t('diagnostics.logNow')}
      </p>
      <Button aria-busy={outcome === 'busy'} onClick={start}>
        <Download size={16} aria-hidden />
        {t('diagnostics.export')}
      </Button>
      {outcome === null && <Message tone="bad">{t('diagnostics.exportFailed')}</Message>}
      {outcome && outcome !== 'busy' && (
        <Message tone="good">
          {t('diagnostics.exported', { name: outcome.name, size: showBytes(outcome.bytes) })}
        </Message>
      )}
    </section>
  );
}

function Group({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactElement {
  return (
    <section className={styles.group}>
      <h3>{title}</h3>
      <Figures>{children}</Figures>
    </section>
  );
}

function showNumber(value: number, unit?: string, places = 0): string {
  const digits = { minimumFractionDigits: places, maximumFractionDigits: places };

  return value.toLocaleString(languageTag, unit ? { ...digits, style: 'unit', unit } : digits);
}

function showBytes(bytes: number): string {
  return bytes < 1e6 ? showNumber(bytes / 1e3, 'kilobyte', 1) : showNumber(bytes / 1e6, 'megabyte', 1);
}
