import { Search, X } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useRef } from 'react';
import { t } from '#client/i18n.ts';
import { isSearchApplied } from '#feed/search-text.ts';
import { IconButton } from '#ui/button.tsx';
import styles from './search-box.module.scss';

const MAX_LENGTH = 80;

interface SearchBoxProps {
  readonly label: string;
  readonly text: string;
  readonly onChange: (text: string) => void;
}

export function SearchBox({ label, text, onChange }: SearchBoxProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);

  function clear(): void {
    onChange('');
    input.current?.focus();
  }

  return (
    <div className={styles.box}>
      <Search size={16} aria-hidden />
      <input
        ref={input}
        type="search"
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        spellCheck={false}
        maxLength={MAX_LENGTH}
        value={text}
        onKeyDown={goToFirstFind}
        onChange={(event) => onChange(event.target.value)}
      />
      {isSearchApplied(text) && <IconButton icon={X} label={t('search.clear')} onClick={clear} />}
    </div>
  );
}

/** Enter saves the Tabs through whatever lies between, and puts a phone's keyboard away. */
function goToFirstFind(event: KeyboardEvent<HTMLInputElement>): void {
  if (event.key !== 'Enter' || event.nativeEvent.isComposing || !isSearchApplied(event.currentTarget.value))
    return;

  const scope = event.currentTarget.closest('dialog') ?? document.querySelector('main');
  const first = scope?.querySelector<HTMLElement>('[data-match-id] a, a[data-match-id], button[data-game]');
  if (!first) return;

  event.preventDefault();
  first.focus();
}
