import type { FastifyReply } from 'fastify';
import type { Language } from '#contract/languages.ts';
import { type Html, html, scriptlessPolicy } from '#server/http/html.ts';
import type { Translate } from '#server/localization/translations.ts';

// Unlike the site on purpose: the player has left it.
const STYLE = `
body { margin: 0; font: 16px/1.5 system-ui, sans-serif; color: #1c1d21; background: #f4f2ec }
header { padding: 12px 16px; font-weight: 700; text-align: center; background: #ffd84d }
main { max-width: 26rem; margin: 24px auto; padding: 0 16px }
form, label { display: grid; gap: 8px }
input, select, button { min-height: 44px; padding: 0 12px; font: inherit; border: 1px solid #6b6d76; border-radius: 6px }
button { color: inherit; background: #fff; cursor: pointer }
button:first-of-type { color: #fff; background: #1c1d21 }
code { overflow-wrap: anywhere; user-select: all }
[role=alert] { color: #b3261e }`;

const POLICY = scriptlessPolicy(STYLE);

export interface Reader {
  readonly reply: FastifyReply;
  readonly language: Language;
  readonly t: Translate;
}

export function sendPage(
  { reply, language, t }: Reader,
  title: string,
  content: Html,
  status = 200,
): FastifyReply {
  const page = html`<!doctype html>
<html lang="${language.tag}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="/favicon.svg">
<title>${title} · Sandbox Pay</title>
<style>${{ markup: STYLE }}</style>
<header>${t('banner')}</header>
<main><h1>${title}</h1>${content}</main>
</html>`;

  return reply
    .code(status)
    .headers({ 'cache-control': 'no-store', 'content-security-policy': POLICY })
    .type('text/html; charset=utf-8')
    .send(page.markup);
}
