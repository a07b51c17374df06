import { useMemo, useSyncExternalStore } from 'react';

// The same widths as $breakpoints in styles/_mixins.scss.
const BREAKPOINTS = { mobile: 567, tablet: 768, tabletLandscape: 1024, miniLaptop: 1280, laptop: 1600 };

export function useMinWidth(name: keyof typeof BREAKPOINTS): boolean {
  const { subscribe, read } = useMemo(() => {
    const query = matchMedia(`(min-width: ${BREAKPOINTS[name]}px)`);

    return {
      read: () => query.matches,
      subscribe(onChange: () => void) {
        query.addEventListener('change', onChange);
        return () => query.removeEventListener('change', onChange);
      },
    };
  }, [name]);

  return useSyncExternalStore(subscribe, read);
}
