import axe from 'axe-core';
import { expect, type Frame, type Page } from 'playwright/test';

/** Fails, and lets the test go on, on any serious or critical violation in either theme. */
export async function expectAccessible(target: Page | Frame, name: string): Promise<void> {
  if (!(await target.evaluate(() => 'axe' in window))) await target.evaluate(axe.source);

  const faults = await target.evaluate(async () => {
    const { axe: checker } = window as unknown as { axe: typeof axe };
    const { dataset } = document.documentElement;
    const { theme } = dataset;
    const options = { resultTypes: ['violations' as const], iframes: false, preload: false };
    // All that lies under a modal is inert.
    const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
    const { violations } = await checker.run(scope, options);

    // A theme changes only colours. The games have but one.
    if (theme) {
      dataset.theme = theme === 'dark' ? 'light' : 'dark';
      await Promise.allSettled(
        document.getAnimations().flatMap((one) => (one instanceof CSSTransition ? one.finished : [])),
      );
      const other = await checker.run(scope, {
        ...options,
        runOnly: ['color-contrast', 'link-in-text-block'],
      });
      violations.push(...other.violations);
      dataset.theme = theme;
    }

    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) =>
        nodes.slice(0, 3).map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)} ${failureSummary}`),
      );
  });

  expect.soft(faults, name).toEqual([]);
}
