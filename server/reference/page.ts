// The reference as one page of plain HTML. It has no script, so the browser's own search and links do the work.

import { refusal } from '#contract/schemas/common.ts';
import { type Html, html } from '#server/http/html.ts';
import { AREAS } from './areas.ts';
import { hubDocument } from './hub-document.ts';
import { type JsonSchema, type NamedSchemas, toJsonSchema } from './json-schema.ts';
import {
  byStatus,
  CONVENTIONS,
  type DescribedOperation,
  describeOperations,
  operationId,
} from './openapi.ts';
import type { Caller } from './operations.ts';
import { STYLE } from './page-style.ts';
import { prose, schemaHtml } from './schema-html.ts';

const CALLERS: Readonly<Record<Caller, string>> = {
  anyone: 'Needs no session.',
  'signed-in': 'Needs a session.',
  agent: "Needs an agent's session.",
  staff: 'Needs a staff session.',
  'game-provider': "Needs a game provider's signature.",
  'payment-provider': "Needs the payment provider's signature.",
};

export function referencePage(): string {
  const named: NamedSchemas = {};
  toJsonSchema(refusal, 'output', named);
  const operations = describeOperations(named);
  const { methods, messages, channels } = hubDocument(named);

  const areas = AREAS.map(({ name, summary }) =>
    section(name, summary, html`${operations.filter(({ area }) => area === name).map(operationHtml)}`),
  );
  const hub = section(
    'hub',
    "SignalR's JSON protocol at `/hub`. The arguments of a method or message go in the order shown.",
    html`<h3>The client calls</h3>${entries(methods)}<h3>The hub calls</h3>${entries(messages)}<h3>Channels</h3>${entries(channels)}`,
  );
  const types = Object.entries(named)
    .sort(([left], [right]) => left.localeCompare(right))
    .map(
      ([name, schema]) =>
        html`<article id="type-${name}"><h3>${name}</h3><p>${prose(schema.description)}</p>${schemaHtml(schema)}</article>`,
    );
  const links = [...AREAS.map(({ name }) => name), 'hub', 'types'].map(
    (name) => html`<a href="#${name}">${titleOf(name)}</a>`,
  );

  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<link rel="icon" href="/favicon.svg">
<title>API reference</title>
<style>${{ markup: STYLE }}</style>
<header><h1>API reference</h1><p>${prose(CONVENTIONS)}</p>
<p>For programs: <a href="/api/openapi.json">OpenAPI 3.1</a> and <a href="/api/hub.json">the hub's schemas</a>.</p></header>
<nav aria-label="Areas">${links}</nav>
<main>${areas}${hub}${section('types', 'The shapes that several answers and events share.', html`${types}`)}</main>
</html>`.markup;
}

function titleOf(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replace('-', ' ');
}

function section(name: string, summary: string, content: Html): Html {
  return html`<section><h2 id="${name}">${titleOf(name)}</h2><p>${prose(summary)}</p>${content}</section>`;
}

function entries(table: Record<string, JsonSchema>): Html[] {
  return Object.entries(table).map(
    ([name, schema]) =>
      html`<details><summary><code>${name}</code><span>${prose(schema.description)}</span></summary><div>${schemaHtml(schema)}</div></details>`,
  );
}

function operationHtml(operation: DescribedOperation): Html {
  const { method, path, summary, access, input, output, refusals } = operation;
  const refused = byStatus(refusals).map(
    ([status, names]) => html`<p class="note"><b>${String(status)}</b> ${names.join(', ')}</p>`,
  );

  return html`<details id="${operationId(operation)}">
<summary><b class="${method.toLowerCase()}">${method}</b> <code>${path}</code><span>${prose(summary)}</span></summary>
<div><p>${CALLERS[access]}</p>
<h3>${method === 'GET' ? 'Query' : 'Body'}</h3>${schemaHtml(input)}
<h3>Answer</h3>${schemaHtml(output)}
<h3><a href="#type-Refusal">Refusals</a></h3>${refused}</div></details>`;
}
