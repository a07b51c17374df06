// Each of these runs in the page, on the topmost modal or else the whole document.

/** The texts that a box cuts off, that spill out of their control, or that break within a word. */
export function findCutTexts(): string[] {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  const cut = document.body.scrollWidth > innerWidth ? ['The page is wider than the screen'] : [];

  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.parentElement;
    if (
      !node.textContent?.trim() ||
      !parent?.checkVisibility({ opacityProperty: true, visibilityProperty: true })
    )
      continue;

    const breaksWords = getComputedStyle(parent).hyphens !== 'auto';
    for (const word of breaksWords ? node.textContent.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}]{4,}/gu) : []) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1)
        cut.push(`${word[0]} is broken`);
    }

    range.selectNodeContents(node);
    const text = range.getBoundingClientRect();

    for (let box: Element | null = parent; box && box !== scope; box = box.parentElement) {
      const { overflowX, display } = getComputedStyle(box);
      const { left, right, bottom, width } = box.getBoundingClientRect();
      // Text for screen readers, or a badge that steps aside whole.
      const isOutOfSight = display !== 'contents' && (width <= 6 || text.top >= bottom);
      if (isOutOfSight || overflowX === 'auto' || overflowX === 'scroll') break;
      if (overflowX === 'visible' && !box.matches('button, a, [role=tab]')) continue;

      if (text.left < left - 1 || text.right > right + 1) cut.push(parent.textContent ?? '');
      if (overflowX !== 'visible') break;
    }
  }
  return [...new Set(cut)];
}

/** Pairs of texts that are painted over one another. */
export function findOverlaps(): string[] {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  const lines = [];

  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.parentElement;
    const text = node.textContent?.trim();
    if (!text || !parent?.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;

    // Bars and headers that stay in place pass over the page by design.
    let layer: Element | undefined;
    const clips: DOMRect[] = [];
    for (let box: Element | null = parent; box && box !== scope; box = box.parentElement) {
      const { position, overflow, display } = getComputedStyle(box);
      if (position === 'fixed' || position === 'sticky') layer ??= box;
      if (overflow !== 'visible' && display !== 'contents') clips.push(box.getBoundingClientRect());
    }

    range.selectNodeContents(node);
    for (const line of range.getClientRects()) {
      const boxes = [line, ...clips];
      // A line's box is taller than its letters.
      const margin = line.height / 4;
      lines.push({
        node,
        text,
        layer,
        left: Math.max(...boxes.map(({ left }) => left)),
        right: Math.min(...boxes.map(({ right }) => right)),
        top: Math.max(line.top + margin, ...boxes.map(({ top }) => top)),
        bottom: Math.min(line.bottom - margin, ...boxes.map(({ bottom }) => bottom)),
      });
    }
  }

  const pairs = lines.flatMap((one, index) =>
    lines
      .slice(index + 1)
      .filter(
        (other) =>
          one.node !== other.node &&
          one.layer === other.layer &&
          Math.min(one.right, other.right) - Math.max(one.left, other.left) > 2 &&
          Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 2,
      )
      .map((other) => `${one.text} | ${other.text}`),
  );
  return [...new Set(pairs)];
}

/** Texts and spoken labels with a Latin word, outside parts that are marked as being in another language. */
export function findLatinTexts(): string[] {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const texts = [...scope.querySelectorAll('*')]
    .filter((element) => element.closest('[lang]') === document.documentElement)
    .filter((element) => (element.closest('select') ?? element).checkVisibility())
    .flatMap((element) => [
      ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : '')),
      ...['aria-label', 'placeholder', 'title', 'alt'].map((name) => element.getAttribute(name) ?? ''),
    ]);

  return [...new Set(texts.filter((text) => /[a-z]{3}/.test(text)))];
}
