// The site's figures for `./run bench`, as JSON.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Visitor, commandLine, desktop, launch, native, nativeProgram, phone, serve, siteFolder } from './browser.js';

const host = await serve();
const browser = await launch();

async function fastest(repeats, time) {
  let least = Infinity;
  while (repeats-- > 0) least = Math.min(least, await time());
  return least;
}

/** Each visitor is new, with nothing cached. */
async function visit(device, measure) {
  const visitor = await Visitor.arrive(browser, device, host.url);
  const figure = await measure(visitor);
  await visitor.context.close();
  return figure;
}

const firstFrame = (device) => fastest(3, () =>
  visit(device, ({ page }) => page.evaluate(() => performance.getEntriesByName('first frame')[0].startTime)));

/** The longest wait for a frame, from before `start` until five seconds later. */
const longestPause = (mode, start) => visit(desktop, async (visitor) => {
  await visitor.enter(mode);
  
  await visitor.page.evaluate(() => {
    let last = performance.now();
    globalThis.longest = 0;
    (function watch() {
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
      requestAnimationFrame(watch);
    })();
  });
  await start(visitor);
  await visitor.page.waitForTimeout(5000);
  return visitor.page.evaluate(() => longest);
});

const inBrowser = await commandLine(browser, host);
async function growTimes(line) {
  const args = ['grow', ...line.split(' '), '--json'];
  const time = (run) => fastest(10, async () => JSON.parse(await run(...args)).grow_ms);
  return { browser: await time(inBrowser), native: await time(native) };
}

const hardLevel = JSON.parse(execFileSync(nativeProgram, ['grow', '-', '--json'], {
  input: `target: 120\nbudget: 4\n\n${'S'.padEnd(16, '.')}\n${`${'.'.repeat(16)}\n`.repeat(11)}`,
})).code;
const hopeless = '--rows 12 --cols 12 --sprinkle 20 --target 200 --no-precheck --rng 1';
console.log(JSON.stringify({
  gzipped_bytes: readdirSync(siteFolder).reduce((sum, name) => sum + gzipSync(readFileSync(join(siteFolder, name))).length, 0),
  first_frame_ms: { '1280×720': await firstFrame(desktop), '390×844 at ratio 3': await firstFrame(phone) },
  pause_ms: {
    'the default sweep': await longestPause('Lab', (visitor) => visitor.press('Sweep')),
    'four sweeps with pruning': await longestPause('Lab', (visitor) => visitor.press('How much does pruning save?')),
    'a long proof': await longestPause('Challenge', ({ page }) => page.evaluate((code) => (location.hash = code), hardLevel)),
  },
  grow_ms: {
    '150,000 steps, tip': await growTimes(hopeless),
    '150,000 steps, coast, Randomize': await growTimes(`${hopeless} --rule coast --randomize`),
    '5,000,000 steps, tip': await growTimes(`${hopeless} --limit 5000000`),
  },
}));
await browser.close();
host.close();
