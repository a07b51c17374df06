const PLAIN = 'p br hr h2 h3 h4 h5 h6 ul li strong b em i u s del sub sup small code pre blockquote dl dt dd';
const TABLE = 'table caption thead tbody tfoot tr figure figcaption';
const CELL = ['align', 'colspan', 'rowspan'];

/** The elements that content may have, with their attributes. Both the server and the page remove all else. */
export const CONTENT_TAGS: Record<string, string[]> = {
  ...Object.fromEntries(`${PLAIN} ${TABLE}`.split(' ').map((tag) => [tag, []])),
  a: ['href', 'title'],
  img: ['src', 'alt', 'width', 'height'],
  ol: ['start'],
  th: CELL,
  td: CELL,
};
