import assert from 'node:assert/strict';
import { chromium } from 'playwright-core';

const WAIT_MS = 120_000;
export const BROWSER_TEST_MS = 240_000;

/**
 * Opens `url` in Debian's Chromium. `assertSound` fails if the page has thrown, has asked for
 * anything from elsewhere, or does not fit a narrow window.
 */
export async function openPage(defer, url, options = {}) {
  const browser = await chromium.launch({ executablePath: '/usr/bin/chromium' });
  const troubles = [];
  defer(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, ...options });
  page.setDefaultTimeout(WAIT_MS);
  page.on('pageerror', (error) => troubles.push(error.message));
  page.on('request', (request) => request.url().startsWith(url) || troubles.push(request.url()));
  await page.goto(url);
  return {
    page,
    press: (name) => page.getByRole('button', { name, exact: true }).click(),
    panel: (name) => page.getByRole('region', { name, exact: true }),
    async assertSound() {
      assert.deepEqual(troubles, []);
      await page.setViewportSize({ width: 360, height: 800 });
      // Canvases shrink a frame later. Playwright would evaluate text anew for that frame, which
      // the page's content security policy forbids. A function it evaluates only once.
      await page.waitForFunction(() => document.documentElement.scrollWidth <= innerWidth);
    },
  };
}

/** The number of different colours among a small grid's cells. */
export function gridColours(page, columns) {
  return page.evaluate(`(() => {
    const canvas = document.querySelector('canvas.grid');
    const cell = canvas.width / ${columns};
    const colours = new Set();
    for (let y = 3; y < canvas.height; y += cell) {
      for (let x = 3; x < canvas.width; x += cell) {
        colours.add(canvas.getContext('2d').getImageData(x, y, 1, 1).data.join());
      }
    }
    return colours.size;
  })()`);
}
