import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { execFileSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, test } from 'node:test';
import { Visitor, commandLine, desktop, launch, native, phone, root, serve } from './browser.js';

const host = await serve();
const browser = await launch();
const scratch = mkdtempSync(join(tmpdir(), 'skerry-'));
after(() => Promise.all([browser.close(), host.close()]));

function file(name, bytes) {
  writeFileSync(join(scratch, name), bytes);
  return join(scratch, name);
}

/** The grid of the board that a link or a code holds, as the desktop program reads it. */
function gridOf(link) {
  native('grow', link, '--out', join(scratch, 'board.txt'));
  return readFileSync(join(scratch, 'board.txt'), 'utf8').match(/^[.#S]+$/gm);
}

const lagoon = ['......', '......', '......', '..S...', '......', '......'];
const openSea = Array(20).fill('.'.repeat(20)).with(0, 'S'.padEnd(20, '.'));
const codeOf = (grid) => JSON.parse(native('grow', file('ocean.txt', `target: 8\n\n${grid.join('\n')}`), '--json')).code;

function visit(name, device, fragment, play, prepare) {
  test(name, async () => {
    const visitor = await Visitor.arrive(browser, device, host.url + fragment, prepare);
    try {
      await play(visitor);
      assert.deepEqual(visitor.errors, []);
      assert.deepEqual(visitor.requests.filter((url) => !url.startsWith(host.url)), []);
    } finally {
      await visitor.context.close();
    }
  });
}

for (const [hands, device] of Object.entries({ 'with a mouse': desktop, 'with fingers': phone })) {
  describe(hands, () => {
    visit('open a link, paint, and find it again after a reload', device, `index.html#${codeOf(lagoon)}`, async (visitor) => {
      await visitor.press('Pits');
      const { cell } = await visitor.board();
      await visitor.click(cell(5, 0));
      await visitor.drag([cell(1, 1), cell(1, 4)]);
      const painted = ['......', '.####.', '......', '..S...', '......', '#.....'];
      assert.deepEqual(gridOf(await visitor.link()), painted);
      await visitor.strike(cell(5, 5)); // with no time for the usual save
      await visitor.reload();
      assert.deepEqual(gridOf(await visitor.link()), painted.with(5, '#....#'));
    });

    visit('win a level, and keep the medal', device, '', async (visitor) => {
      const [level] = JSON.parse(native('challenge', 'list', '--json'));
      const { pits } = JSON.parse(native('challenge', 'best', level.id, '--json'));
      await visitor.enter('Challenge');
      const { cell } = await visitor.board();
      for (const pit of pits) await visitor.click(cell(...pit));
      await visitor.hears(/perfect/i);
      await visitor.reload();
      await visitor.page.evaluate((code) => (location.hash = code), level.code);
      await visitor.hears(/perfect/i);
    });

    visit('upload a maze, and download it as a PDF', device, '', async (visitor) => {
      await visitor.upload('лабиринт.txt', '#######\n#S..#.#\n###.#.#\n#....G#\n#######\n');
      await visitor.hears('Opened лабиринт.txt');
      const { name, bytes } = await visitor.download('.pdf');
      assert.equal(name, 'maze.pdf');
      assert.match(bytes.toString('latin1'), /^%PDF-[^]*%%EOF\s*$/);
    });

    visit('a QR code scans as the link', device, `#${codeOf(lagoon)}`, async (visitor) => {
      await visitor.press(device.hasTouch ? 'Menu' : 'Share');
      await visitor.press('Show QR code');
      const picture = file('screen.png', await visitor.page.screenshot());
      const scanned = execFileSync('zbarimg', ['-q', '--raw', '--nodbus', picture], { encoding: 'utf8' }).trim();
      assert.ok(scanned.startsWith(`${host.url}#`));
      assert.deepEqual(gridOf(scanned), lagoon);
    });
  });
}

visit('two fingers zoom and pan, and neither paint nor move the page', phone, `#${codeOf(openSea)}`, async (visitor) => {
  await visitor.press('Pits');
  const before = await visitor.board();
  await visitor.drag([before.cell(9, 8), before.cell(9, 5)], [before.cell(9, 11), before.cell(9, 14)]);
  const zoomed = await visitor.board();
  assert.ok(zoomed.width > 2.5 * before.width);
  await visitor.drag([before.cell(9, 5), before.cell(9, 9)], [before.cell(9, 10), before.cell(9, 14)]);
  assert.ok((await visitor.board()).x > zoomed.x + before.width / 6);
  assert.deepEqual(gridOf(await visitor.link()), openSea);
  assert.deepEqual(await visitor.page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);
});

visit('a field takes an on-screen keyboard', phone, '', async (visitor) => {
  await visitor.press('Menu');
  await visitor.press('Save');
  await visitor.press('name');
  assert.equal(await visitor.page.evaluate(() => document.activeElement.id), 'typing');
  await visitor.page.keyboard.press('Control+a');
  await visitor.devtools.send('Input.imeSetComposition', { text: 'остраф', selectionStart: 6, selectionEnd: 6 });
  await visitor.page.keyboard.insertText('остров');
  const [download] = await Promise.all([visitor.page.waitForEvent('download'), visitor.page.keyboard.press('Enter')]);
  assert.equal(download.suggestedFilename(), 'остров.txt');
});

visit('the canvas has the pixels of the screen, turned or emptied', { ...phone, deviceScaleFactor: 2.625 }, '', async (visitor) => {
  const canvas = () => visitor.page.evaluate(() => {
    const canvas = document.querySelector('canvas');
    const [, , blue] = canvas.getContext('2d').getImageData(canvas.width - 1, 0, 1, 1).data;
    return [canvas.width, canvas.height, blue > 0];
  });
  assert.deepEqual(await canvas(), [1024, 2216, true]);
  await visitor.page.setViewportSize({ width: 844, height: 390 });
  await visitor.pause();
  assert.deepEqual(await canvas(), [2216, 1024, true]);
  await visitor.page.evaluate(() => {
    document.querySelector('canvas').getContext('2d').reset();
    document.querySelector('canvas').dispatchEvent(new Event('contextrestored'));
  });
  await visitor.pause();
  assert.deepEqual(await canvas(), [2216, 1024, true]);
});

visit('a new fragment opens, a bad one is named, and Ctrl+V pastes a link', desktop, '', async (visitor) => {
  const go = (fragment) => visitor.page.evaluate((fragment) => (location.hash = fragment), fragment);
  await go(codeOf(lagoon).slice(0, -2));
  await visitor.hears('mistyped or cut short');
  await go(encodeURIComponent(codeOf(lagoon)));
  assert.equal((await visitor.board()).cols, 6);
  await visitor.page.evaluate((link) => navigator.clipboard.writeText(link), `${host.url}#${codeOf(['....S....'])}`);
  await visitor.page.keyboard.press('Control+v');
  assert.equal((await visitor.board()).cols, 9);
});

const show = file('own.show', 'scene: One\nsay: A show in a link.\nexample: ring\n');
visit('a show travels in a link', desktop, `#${native('show', show, '--link', host.url).trim().split('#')[1]}`,
  (visitor) => visitor.hears('A show in a link.'));

visit('a sweep lets clicks through, and can be cancelled', desktop, '', async (visitor) => {
  await visitor.enter('Lab');
  
  await visitor.press('How much does pruning save?');
  await visitor.press('Cancel');
  await visitor.hears('Cancelled.');
  await visitor.control('Cancel').waitFor({ state: 'detached' });
});

visit('sound plays, and fullscreen follows the browser', desktop, `#${codeOf(lagoon)}`, async (visitor) => {
  await visitor.press('Sound');
  await visitor.page.keyboard.press('Space');
  await visitor.page.waitForFunction(() => globalThis.loudest > 0.01);
  // The second time works only if the program has heard that the first is over.
  for (let time = 0; time < 2; ++time) {
    await visitor.press('Fullscreen');
    await visitor.page.waitForFunction(() => document.fullscreenElement !== null);
    await visitor.pause();
    await visitor.page.evaluate(() => document.exitFullscreen());
    await visitor.pause();
  }
}, (context) => context.addInitScript(() => {
  const create = BaseAudioContext.prototype.createScriptProcessor;
  BaseAudioContext.prototype.createScriptProcessor = function (...args) {
    const node = create.apply(this, args);
    const listen = ({ outputBuffer }) => (globalThis.loudest = Math.max(globalThis.loudest ?? 0, ...outputBuffer.getChannelData(0)));
    setTimeout(() => node.addEventListener('audioprocess', listen)); // after the program's own
    return node;
  };
}));

visit('the deepest recursion fits in a job, and every format downloads', desktop,
  `#${JSON.parse(native('grow', '--rows', '100', '--cols', '100', '--target', '5000', '--rule', 'coast', '--json')).code}`, async (visitor) => {
    assert.match((await visitor.download('.csv')).bytes.toString(), /^4999,/m);
    await visitor.page.evaluate((code) => (location.hash = code), codeOf(lagoon));
    for (const [format, start] of Object.entries({ '.gif': 'GIF89a', '.png': '\x89PNG', '.txt': 'target' })) {
      assert.ok((await visitor.download(format)).bytes.toString('latin1').startsWith(start), format);
    }
  });

visit('two tabs keep each other\'s settings', desktop, '', async (first) => {
  const second = await Visitor.newTab(first.context, desktop, host.url);
  await second.page.keyboard.press('t');
  await second.pause();
  await first.page.bringToFront();
  await first.page.keyboard.press('m');
  await first.reload();
  const settings = await first.page.evaluate(() => new Promise((resolve) => {
    indexedDB.open('skerry').onsuccess = ({ target }) => {
      target.result.transaction('files').objectStore('files').get('/kept/settings.json').onsuccess =
        ({ target }) => resolve(JSON.parse(new TextDecoder().decode(target.result.bytes)));
    };
  }));
  assert.deepEqual([settings.theme, settings.sound], ['dark', true]);
});

visit('with storage refused it says so, and plays on', desktop, '', async (visitor) => {
  await visitor.hears('refuses storage');
  await visitor.press('OK');
  await visitor.enter('Maze');
  assert.match((await visitor.download('.png')).bytes.toString('latin1', 1, 4), /PNG/);
}, (context) => context.addInitScript(() => (indexedDB.open = () => { throw new DOMException('', 'SecurityError'); })));

visit('a browser that cannot suspend a job still finishes it', desktop, '', async (visitor) => {
  assert.match((await visitor.download('.svg')).bytes.toString(), /<\/svg>/);
}, (context) => context.addInitScript(() => delete WebAssembly.Suspending && delete WebAssembly.promising));

test('it works offline after one visit, and an update replaces the copy', async () => {
  const own = await serve();
  const visitor = await Visitor.arrive(browser, desktop, own.url);
  const kept = (stamp) => visitor.page.evaluate(async (stamp) => {
    await navigator.serviceWorker.ready;
    for (let names = []; names.length !== 1 || !names[0].endsWith(stamp); names = await caches.keys());
  }, stamp);
  const [, stamp] = /skerry\.js\?(\w+)/.exec(await visitor.page.content());
  await kept(stamp);
  own.edit = (name, bytes) => /^(index\.html|offline\.js|)$/.test(name)
    ? bytes.toString().replaceAll(stamp, 'later').replace('<title>', '<title>Later ') : bytes;
  await visitor.reload();
  await visitor.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await kept('later');
  own.close();
  await visitor.reload();
  assert.match(await visitor.page.title(), /^Later/);
  await visitor.context.close();
});

test('a browser without WebAssembly is told so', async () => {
  const page = await browser.newPage();
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto(host.url);
  assert.match(await page.getByRole('alert').textContent(), /cannot run Skerry/);
});

test('commands give what they give on the desktop', async () => {
  const inBrowser = await commandLine(browser, host);
  const untimed = (json) => JSON.parse(json, (key, value) => (/_ms$|^threads$/.test(key) ? undefined : value));
  const lines = readFileSync(join(root, 'tests/same_everywhere.txt'), 'utf8').match(/^[^#\s].*/gm);
  assert.ok(lines.length > 10);
  for (const args of lines.map((line) => line.split(' '))) {
    assert.deepEqual(untimed(await inBrowser(...args)), untimed(native(...args)), args.join(' '));
  }
  assert.match(await inBrowser('maze', 'generate', '--rows', '65536', '--cols', '65536'), /at most .* 4,294,967,296/);
  assert.match(await inBrowser('maze', 'generate', '--rows', '31000', '--cols', '31000'), /needs .* GB of memory/);
});
