/** Names the address that the head's title and metadata are about. */
export const DESCRIBED_PAGE = 'pitchside-page';

/** Whether the server has described this address. A mark for any other is removed, as the head is about to change. */
export function isDescribed(): boolean {
  const mark = document.querySelector<HTMLMetaElement>(`meta[name="${DESCRIBED_PAGE}"]`);
  if (mark?.content === location.pathname) return true;

  mark?.remove();
  return false;
}

/** A page's own title stands until the server's comes, and for good if the backend has none. */
export function showTitle(title: string): void {
  if (!isDescribed()) document.title = title;
}
