import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'%3E" +
  "%3Cpath fill='%234e86c6' d='M0 0h4v4H0zM5 5h4v4H5z'/%3E%3Cpath fill='%23eda04b' d='M5 0h4v4H5z'/%3E" +
  "%3Cpath fill='%2352b09a' d='M0 5h4v4H0z'/%3E%3C/svg%3E";

/**
 * One HTML file with a page's script, styles and data. Users' text travels only in `data`, and
 * the policy lets no other script run and nothing load from outside.
 */
export function pageHtml(page: 'live' | 'run' | 'bench', data: unknown): string {
  const script = bundle(`${page}.js`);
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`,
    "style-src 'unsafe-inline'",
    'img-src data:',
    "base-uri 'none'",
    ...(page === 'live' ? ["connect-src 'self'"] : []),
  ];
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Shardlab</title>
<link rel="icon" href="${ICON}">
<style>${bundle(`${page}.css`)}</style>
<body>
<noscript>This page draws itself with JavaScript. Open it in a browser that allows scripts.</noscript>
<script type="application/json" id="data">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
<script>${script}</script>
</body>
</html>
`;
}

function bundle(name: string): string {
  const path = `#package/dist/sim/dashboard/bundles/${name}`;
  return readFileSync(createRequire(import.meta.url).resolve(path), 'utf8');
}
