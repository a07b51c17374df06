import { ChevronDown } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import styles from './disclosure.module.scss';

/** The content is mounted only while it shows, so a closed one costs no requests or subscriptions. */
export function Disclosure({
  label,
  children,
}: {
  readonly label: string;
  readonly children: ReactNode;
}): ReactElement {
  const [isOpen, setOpen] = useState(false);

  return (
    <div>
      <button
        type="button"
        className={styles.summary}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {label}
        <ChevronDown size={16} aria-hidden />
      </button>
      {isOpen && <div className={styles.content}>{children}</div>}
    </div>
  );
}
