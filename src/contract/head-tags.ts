import type { PageMetadata } from './routes/content.ts';

export type HeadTag = readonly [name: 'meta' | 'link', attributes: Readonly<Record<string, string>>];

/** What a page's head holds besides its title. The server writes these, and the page renews them as it navigates. */
export function headTags(metadata: PageMetadata, ownOrigin: string): HeadTag[] {
  const { Title, Description, CanonicalPath, ImageUrl } = metadata;
  const absolute = (path: string): string =>
    path.startsWith('/') ? (metadata.Origin ?? ownOrigin) + path : path;

  const named = {
    description: Description,
    keywords: metadata.Keywords,
    robots: metadata.IsIndexed ? null : 'noindex',
  };
  const openGraph = {
    title: Title,
    description: Description,
    type: metadata.Type,
    site_name: metadata.SiteName,
    locale: metadata.Language.replace('Hans', 'CN').replace('Hant', 'TW').replace('-', '_'),
    url: CanonicalPath && absolute(CanonicalPath),
    image: ImageUrl && absolute(ImageUrl),
  };

  const tags: HeadTag[] = [];
  for (const [name, content] of Object.entries(named)) if (content) tags.push(['meta', { name, content }]);
  for (const [name, content] of Object.entries(openGraph))
    if (content) tags.push(['meta', { property: `og:${name}`, content }]);
  if (CanonicalPath) tags.push(['link', { rel: 'canonical', href: absolute(CanonicalPath) }]);
  for (const { Language, Path } of metadata.Alternates)
    tags.push(['link', { rel: 'alternate', hreflang: Language, href: absolute(Path) }]);

  return tags;
}
