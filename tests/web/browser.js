// The built site in real Chromium, served from a folder of a host that sends no special headers.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { chromium } from 'playwright-core';

export const root = join(import.meta.dirname, '../..');
export const siteFolder = join(root, 'build/web');
export const desktop = { viewport: { width: 1280, height: 720 } };
export const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

export const nativeProgram = join(root, 'build/skerry');
/** What the desktop program prints. */
export const native = (...args) => execFileSync(nativeProgram, args, { encoding: 'utf8', maxBuffer: 1 << 28 });

/** `edit` may change what is served, to play a later version. */
export async function serve() {
  const types = { '.html': 'text/html', '.js': 'text/javascript', '.svg': 'image/svg+xml' };
  const host = { edit: (name, bytes) => bytes };
  const server = createServer((request, response) => {
    const [, name] = /^\/any\/folder\/([\w.-]*)(\?|$)/.exec(request.url) ?? [];
    const file = join(siteFolder, name || 'index.html');
    if (name === 'blank.html') return response.end('<!doctype html><script src="skerry.js"></script>');
    if (name === undefined || !existsSync(file)) return response.writeHead(404).end();
    response.setHeader('Content-Type', types[extname(file)] ?? 'application/octet-stream');
    response.end(host.edit(name, readFileSync(file)));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  host.url = `http://127.0.0.1:${server.address().port}/any/folder/`;
  host.close = () => server.close().closeAllConnections();
  return host;
}

export const launch = () =>
  chromium.launch({ executablePath: execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(), args: ['--disable-gpu'] });

/** Runs a command of the site's own program, and gives what it prints. */
export async function commandLine(browser, host) {
  const page = await browser.newPage();
  await page.goto(`${host.url}blank.html`);
  return (...args) => page.evaluate(async (args) => {
    const lines = [];
    const print = (line) => lines.push(line);
    const response = globalThis.compiled ?? (await fetch('skerry.wasm'));
    globalThis.compiled ??= await WebAssembly.compile(await response.arrayBuffer());
    await Skerry({
      arguments: args,
      print,
      printErr: print,
      instantiateWasm: (imports, take) => void WebAssembly.instantiate(compiled, imports).then(take),
    });
    return lines.join('\n');
  }, args);
}

/** Someone at the site, with a real mouse or real fingers. They find things as a screen reader does. */
export class Visitor {
  static async arrive(browser, device, url, prepare = () => {}) {
    const context = await browser.newContext({ ...device, permissions: ['clipboard-read', 'clipboard-write'] });
    context.setDefaultTimeout(20_000);
    await prepare(context);
    return Visitor.newTab(context, device, url);
  }

  static async newTab(context, device, url) {
    const page = await context.newPage();
    const visitor = Object.assign(new Visitor(), { context, page, touch: device.hasTouch, errors: [], requests: [] });
    visitor.devtools = await context.newCDPSession(page);
    page.on('pageerror', (error) => visitor.errors.push(error.stack));
    page.on('request', (request) => visitor.requests.push(request.url()));
    await page.goto(url);
    await visitor.started();
    return visitor;
  }

  started() { return this.page.locator('#cover').waitFor({ state: 'hidden' }); }
  async reload() { await this.page.reload(); await this.started(); }
  /** Long enough for the description to have caught up. */
  pause() { return this.page.waitForTimeout(400); }
  control(name) { return this.page.getByRole('button', { name, exact: true }).last(); }
  hears(sentence) { return this.page.getByRole('status').filter({ hasText: sentence }).waitFor({ state: 'attached' }); }
  clipboard() { return this.page.evaluate(() => navigator.clipboard.readText()); }

  strike({ x, y }) { return this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y); }

  async click(point) {
    await this.strike(point);
    await this.pause();
  }

  async press(name) {
    const { x, y, width, height } = await this.control(name).boundingBox();
    await this.click({ x: x + width / 2, y: y + height / 2 });
  }

  async enter(mode) {
    if (this.touch) await this.press(this.mode ?? 'Island');
    await this.press((this.mode = mode));
  }

  async board() {
    await this.pause();
    const element = this.page.getByRole('img', { name: 'Board of' });
    const [rows, cols] = (await element.getAttribute('aria-label')).match(/\d+/g).map(Number);
    const box = await element.boundingBox();
    const cell = (row, col) => ({ x: box.x + ((col + 0.5) * box.width) / cols, y: box.y + ((row + 0.5) * box.height) / rows });
    return { ...box, rows, cols, cell };
  }

  /** Each argument is one finger's [from, to]. A mouse has one. */
  async drag(...strokes) {
    const steps = 8;
    const at = (step) => strokes.map(([from, to], id) =>
      ({ id, x: from.x + ((to.x - from.x) * step) / steps, y: from.y + ((to.y - from.y) * step) / steps }));
    const fingers = (type, touchPoints) => this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    const { mouse } = this.page;
    for (let step = 0; step <= steps; ++step) {
      const points = at(step);
      await (this.touch ? fingers(step ? 'touchMove' : 'touchStart', points) : mouse.move(points[0].x, points[0].y));
      if (!this.touch && step === 0) await mouse.down();
    }
    await (this.touch ? fingers('touchEnd', []) : mouse.up());
    await this.pause();
  }

  /** Through Share, as a player would. */
  async link() {
    await this.press(this.touch ? 'Menu' : 'Share');
    await this.press('Copy link');
    return this.clipboard();
  }

  async upload(name, bytes) {
    await this.press('Menu');
    const [picker] = await Promise.all([this.page.waitForEvent('filechooser'), this.press('Open')]);
    await picker.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(bytes) });
  }

  async download(format) {
    await this.press('Menu');
    await this.press('Save');
    await this.press(format);
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press('Save')]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }
}
