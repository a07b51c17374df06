/** The content of a `<meta>` tag of `index.html`, or an empty text. */
export function readMeta(name: string): string {
  return document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content ?? '';
}
