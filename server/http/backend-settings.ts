import { z } from 'zod';
import { type BackendSettings, backendMetaName, resolveBackend } from '#contract/backend-address.ts';
import { escapeHtml } from './page-edit.ts';

/** Only the browser knows the page's real origin, so only it can refuse HTTP on an HTTPS page. */
const ANY_PAGE = 'http://localhost';

export const backendSchema = z
  .strictObject({ api: z.string().default(''), hub: z.string().default('') })
  .superRefine((settings, context) => {
    const resolved = resolveBackend(settings, ANY_PAGE);
    if (resolved.ok) return;

    const { setting, fault } = resolved.reason;
    context.addIssue({ code: 'custom', path: [setting], message: fault.replace(/\.$/, '') });
  })
  .prefault({});

/** Writes the addresses that are set into the page's `<meta>` tags. */
export function withBackend(html: string, settings: BackendSettings): string {
  let page = html;
  for (const setting of ['api', 'hub'] as const) {
    const content = escapeHtml(settings[setting]);
    const tag = new RegExp(`(?<=<meta name="${backendMetaName(setting)}" content=")[^"]*`);
    if (content !== '') page = page.replace(tag, () => content);
  }

  return page;
}
