import { useEffect, useState } from 'react';
import { isSearchApplied } from '#feed/search-text.ts';

const TYPING_PAUSE_MS = 200;

/** What to ask the server for: the text once typing pauses, and nothing while it is too short. */
export function useAppliedSearch(text: string): string {
  const wanted = isSearchApplied(text) ? text.trim() : '';
  const [applied, setApplied] = useState(wanted);

  useEffect(() => {
    const timer = setTimeout(() => setApplied(wanted), wanted === '' ? 0 : TYPING_PAUSE_MS);

    return () => clearTimeout(timer);
  }, [wanted]);

  return applied;
}
