import { Share2, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useRouter } from 'wouter';
import { t } from '#client/i18n.ts';
import { changeSlip, type PageSlip } from '#client/slip-store.ts';
import { sharePath } from '#contract/share-path.ts';
import { Button } from '#ui/button.tsx';
import { TextField } from '#ui/field.tsx';
import styles from './betslip.module.scss';

export function SlipTools({ slip }: { readonly slip: PageSlip }): ReactElement {
  const link = location.origin + useRouter().base + sharePath(slip);
  const [isSharing, setSharing] = useState(false);
  const [copiedLink, setCopiedLink] = useState('');

  function toggleSharing(): void {
    setSharing(!isSharing);
    // There is no clipboard on plain HTTP, so the link is shown either way.
    if (!isSharing)
      navigator.clipboard?.writeText(link).then(
        () => setCopiedLink(link),
        () => {},
      );
  }

  return (
    <>
      <div className={styles.tools}>
        <span>{t('slip.selectionCount', { count: slip.selections.length })}</span>
        <Button variant="quiet" aria-expanded={isSharing} onClick={toggleSharing}>
          <Share2 size={14} aria-hidden />
          {t('slip.share')}
        </Button>
        <Button variant="quiet" onClick={() => changeSlip({ type: 'clear' })}>
          <Trash2 size={14} aria-hidden />
          {t('slip.clear')}
        </Button>
      </div>
      {isSharing && (
        <TextField
          label={t(copiedLink === link ? 'slip.linkCopied' : 'slip.link')}
          value={link}
          readOnly
          onFocus={({ target }) => target.select()}
        />
      )}
    </>
  );
}
