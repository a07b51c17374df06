export const STYLE = `
:root { color-scheme: dark; --page: #0a0e14; --surface: #10161f; --line: #283445; --text: #eef2f7; --muted: #97a5b9; --accent: #c3f53c; --post: #ffc861 }
@media (prefers-color-scheme: light) {
  :root { color-scheme: light; --page: #f4f6f9; --surface: #fff; --line: #d5dbe4; --text: #10161f; --muted: #526075; --accent: #3a6600; --post: #8a4b00 }
}
* { box-sizing: border-box }
body { margin: 0; font: 15px/1.5 system-ui, sans-serif; color: var(--text); background: var(--page); overflow-wrap: anywhere }
a { color: var(--accent) }
code, .type { font: 0.875rem/1.6 ui-monospace, Menlo, Consolas, monospace }
h1, h2, h3, h4 { margin: 0; line-height: 1.25 }
h2 { margin-top: 40px; scroll-margin-top: 16px }
h3 { margin: 20px 0 8px; font-size: 1rem }
p { margin: 4px 0 }
h1 + p, h2 + p { margin: 8px 0 16px; max-width: 46rem; color: var(--muted) }
header, main, nav { padding: 16px }
header { padding-top: 32px }
nav { display: flex; flex-wrap: wrap; align-content: start; gap: 0 4px }
nav a { display: flex; align-items: center; min-height: 44px; padding: 0 10px; color: inherit; text-decoration: none; border-radius: 6px }
nav a:hover { background: var(--line) }
details, article { margin: 6px 0; background: var(--surface); border: 1px solid var(--line); border-radius: 8px }
article, details > div { padding: 0 12px 12px }
article { scroll-margin-top: 16px }
article:target { border-color: var(--accent) }
summary { min-height: 44px; padding: 10px 12px; cursor: pointer }
summary b { font-size: 0.75rem; color: var(--accent) }
summary b.post { color: var(--post) }
summary span { display: block; color: var(--muted) }
dl, dd { margin: 0 }
dl > div { padding: 6px 0; border-top: 1px solid var(--line) }
dd { padding-left: 12px }
dd p, .note { color: var(--muted); font-size: 0.8125rem }
dd dl { margin-top: 6px }
dt code { font-weight: 600 }
.variant { margin-top: 12px; padding-left: 12px; border-left: 3px solid var(--line) }
@media (min-width: 900px) {
  body { display: grid; grid-template-columns: 12rem minmax(0, 1fr); max-width: 76rem; margin: auto }
  header, main { grid-column: 2 }
  nav { position: sticky; top: 0; grid-row: 1 / 3; flex-flow: column; max-height: 100vh; overflow: auto }
  nav a { flex: none }
  main { padding-top: 0 }
  :not(dd) > dl > div { display: grid; grid-template-columns: 15rem minmax(0, 1fr) }
}`;
