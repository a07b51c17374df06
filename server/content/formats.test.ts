import { expect, test } from 'vitest';
import { readArticle, readMetadata, readPost, readSlides, readTopic } from './formats.ts';

const page = (fields: string, body = '') => `---\n${fields}\n---\n${body}`;

test.each([
  ['title: {{brand}}: our #1 guide', '{{brand}}: our #1 guide'],
  ['title: "Quoted: yes"', 'Quoted: yes'],
  ["title: 'It''s'", "It's"],
  ['title: "Fair" odds, "really"', '"Fair" odds, "really"'],
  ['Title :2026', '2026'],
  ['title: [New] odds [2026]', '[New] odds [2026]'],
  ['title: >\n  Two\n  lines', 'Two lines'],
  ['title: >\n  Two\n  text: lines', 'Two text: lines'],
  ['title: Two\n\tlines', 'Two lines'],
  ['# A note\n\ntitle:   Spaced  ', 'Spaced'],
])('%j is the title %j', (fields, title) => {
  expect(readArticle(`\n${page(fields)}`).title).toBe(title);
});

test('keywords may be a list, and a field may be left blank', () => {
  for (const keywords of ['a, b', '[a, b]', '\n  - a\n  - b'])
    expect(readArticle(page(`title: T\nimage:\nkeywords: ${keywords}`)).keywords).toBe('a, b');
});

test.each([
  [readArticle, '# Just text', 'between two lines of ---'],
  [readArticle, page('description: D'), 'title: it is missing'],
  [readArticle, page('title: T\ntitel: U'), 'titel'],
  [readArticle, page('title: T\ntitle: U'), 'line 3: '],
  [readArticle, page('title: T', '{{Brand}}'), '{{Brand}} is not a placeholder'],
  [readArticle, page('title: T\nimage: javascript:x'), 'image: expected a path'],
  [readPost, page('title: T'), 'date: it is missing'],
  [readPost, page('title: T\ndate: 01/02/2026'), 'date: expected a date such as 2026-12-31'],
  [readTopic, page('title: T', 'Hello\n\n## Why?'), 'text before the first question'],
  [readSlides, '- title: T\n  text: X\n  button: B\n  link: //a.example\n  image: /a.svg', 'entry 1, link: '],
  [readMetadata, 'routes:\n  home:\n    keywords: a', 'routes, home, title: it is missing'],
] as const)('a fault is named: %#', (read, text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test('HTML keeps its structure, and loses whatever could run or restyle the page', () => {
  const body = [
    '# Top',
    '<script>alert(1)</script><style>p{}</style><iframe src="/en"></iframe>',
    '<p onclick="alert(1)" style="color:red" id="root">Text <img src="/media/a.svg" onerror="alert(1)"></p>',
    '[one](javascript:alert(1)) [two](/live)',
  ].join('\n\n');

  expect(readArticle(page('title: T', body)).html.replaceAll('\n', '')).toBe(
    '<h2>Top</h2><p>Text <img src="/media/a.svg"></p><p><a href>one</a> <a href="/live">two</a></p>',
  );
});

test('a topic is cut at its questions, and not at their subheadings', () => {
  const { items } = readTopic(page('title: T', '\n## Q & **A**?\nYes.\n### More\n## Why?\nSo.'));

  expect(items).toEqual([
    { question: 'Q & A?', answer: '<p>Yes.</p>\n<h3>More</h3>\n' },
    { question: 'Why?', answer: '<p>So.</p>\n' },
  ]);
});
