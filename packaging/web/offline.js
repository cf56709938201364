// Keeps one version of the site for use offline. The page is always asked for afresh, and names the
// program by its version, so an update shows at the next visit and two versions never mix.
const family = `skerry ${registration.scope} `;
const version = `${family}@stamp@`;
const parts = ['index.html', 'skerry.js?@stamp@', 'skerry.wasm?@stamp@', 'manifest.webmanifest',
  'skerry.svg', 'icon-192.png', 'icon-512.png', 'picture.png', 'notices.txt'];
const patienceMs = 3000;

async function keep() {
  const cache = await caches.open(version);
  await cache.addAll(parts.map((part) => new Request(part, { cache: 'no-cache' })));
  await skipWaiting();
}

async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== version);
  await Promise.all(older.map((name) => caches.delete(name)));
}

async function answer(request) {
  const cache = await caches.open(version);
  const { origin, pathname } = new URL(request.url);
  const isThePage = [registration.scope, `${registration.scope}index.html`].includes(origin + pathname);
  if (!isThePage) return (await cache.match(request)) ?? fetch(request);
  const fresh = await fetch(request, { cache: 'no-cache', signal: AbortSignal.timeout(patienceMs) }).catch(() => null);
  if (fresh && fresh.status < 500) return fresh;
  // A host may have redirected index.html, and a browser takes no redirected answer for a page.
  const kept = await cache.match('index.html');
  return new Response(kept.body, kept);
}

addEventListener('install', (event) => event.waitUntil(keep()));
addEventListener('activate', (event) => event.waitUntil(dropOlder()));
addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
