/** The server writes the operator's name into `index.html`, so the first paint has it. */
export const brandName: string =
  document.querySelector<HTMLMetaElement>('meta[name="application-name"]')?.content ?? '';
