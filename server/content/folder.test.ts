import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DEFAULT_LANGUAGE, findLanguage, type Language } from '#contract/languages.ts';
import { ContentFolder } from './folder.ts';
import { Library } from './library.ts';

const GERMAN = findLanguage('de') as Language;
const page = (title: string, more = '') => `---\ntitle: ${title}\n${more}---\nCafé\n`;

async function folderOf(files: Record<string, string | Buffer>) {
  const root = await mkdtemp(join(tmpdir(), 'pitchside-content-'));
  onTestFinished(() => rm(root, { recursive: true }));
  for (const [name, contents] of Object.entries(files)) {
    await mkdir(dirname(join(root, name)), { recursive: true });
    await writeFile(join(root, name), contents);
  }

  const warnings: string[] = [];
  const log = { warn: (message: string) => warnings.push(message.replace(root, '')), error() {} };
  return { folder: new ContentFolder(root, { now: Date.now }, log), warnings };
}

test.each([
  ['a byte order mark', 'en-US/pages/my-page.md', `\uFEFF${page('Über')}`],
  ['CRLF', 'en-US/pages/my-page.md', page('Über').replaceAll('\n', '\r\n')],
  ['CR', 'en-US/pages/my-page.md', page('Über').replaceAll('\n', '\r')],
  ['UTF-16', 'en-US/pages/my-page.md', Buffer.from(`\uFEFF${page('Über')}`, 'utf16le')],
  ['big-endian UTF-16', 'en-US/pages/my-page.md', Buffer.from(`\uFEFF${page('Über')}`, 'utf16le').swap16()],
  ['a name as Windows gives it', 'EN/Pages/My Page.md.txt', page('Über')],
])('a file with %s reads the same', async (_, name, contents) => {
  const { folder, warnings } = await folderOf({ [name]: contents });

  expect(await folder.read(DEFAULT_LANGUAGE, 'pages/my-page')).toMatchObject({
    title: 'Über',
    html: '<p>Café</p>\n',
  });
  expect(warnings).toEqual([]);
});

test('a question may have a no-break space after its mark', async () => {
  const { folder } = await folderOf({ 'en-US/faq/a.md': '---\ntitle: A\n---\n##\u00A0Why?\nSo.' });

  expect(await folder.read(DEFAULT_LANGUAGE, 'faq/a')).toMatchObject({ items: [{ question: 'Why?' }] });
});

test('each bad file is reported once, with its cause', async () => {
  const { folder, warnings } = await folderOf({
    'klingon/pages/a.md': page('A'),
    'en-US/.DS_Store': '',
    'en-US/page/a.md': page('A'),
    'en-US/pages/latin.md': Buffer.from(page('A'), 'latin1'),
    'en-US/pages/long.md': page('A').padEnd(300_000),
  });
  await folder.check();
  await folder.check();

  expect(warnings.toSorted()).toEqual([
    expect.stringContaining('/en-US/page/a.md is left out: expected pages/NAME.md'),
    '/en-US/pages/latin.md is left out: it is not Unicode text. Save it as UTF-8.',
    '/en-US/pages/long.md is left out: it is larger than 256 kB.',
    expect.stringContaining("/klingon is left out: content belongs in media or a language's folder"),
  ]);
});

test("the operator's file wins in any language, a bad one gives way, and a hidden one hides", async () => {
  const own = await folderOf({
    'en-US/pages/terms.md': page('Ours'),
    'de-DE/pages/broken.md': 'No fields',
    'en-US/pages/gone.md': page('Gone', 'hidden: true\n'),
  });
  const builtIn = await folderOf({
    ...Object.fromEntries(
      ['terms', 'broken', 'gone'].map((name) => [`de-DE/pages/${name}.md`, page('Vorlage')]),
    ),
    'en-US/pages/english.md': page('English'),
  });
  const library = new Library([own.folder, builtIn.folder], DEFAULT_LANGUAGE);
  const found = await Promise.all(
    ['terms', 'broken', 'gone', 'english'].map((name) => library.page(GERMAN, name)),
  );

  expect(found.map((each) => each && `${each.title} ${each.language.tag}`)).toEqual([
    'Ours en-US',
    'Vorlage de-DE',
    undefined,
    'English en-US',
  ]);
});
