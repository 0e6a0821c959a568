// Keeps one release whole, so that the game starts with no network. The build fills the slots.
const RELEASE = /* release */;
const FILES = /* files */;
// Each is kept only once a page has used it.
const LANGUAGES = /* languages */;

// Several copies of the game may share an origin, and so its caches.
const FAMILY = `tromi ${registration.scope} `;
const CACHE = FAMILY + RELEASE;

// A new release takes over once no page of the old one is open, or when the player asks for it between games.
addEventListener("install", event => event.waitUntil(keepRelease()));
addEventListener("message", event => event.data === "activate" && event.waitUntil(skipWaiting()));
addEventListener("message", event => LANGUAGES.includes(event.data) && event.waitUntil(keepLanguage(event.data)));
addEventListener("activate", event => event.waitUntil(dropUnusedReleases().then(() => clients.claim())));
addEventListener("fetch", event => {
  const file = fileOf(event.request);
  if (event.request.mode === "navigate") {
    event.waitUntil(dropUnusedReleases());
  }
  if (FILES.includes(file)) {
    event.respondWith(caches.match(file, {cacheName: CACHE}).then(kept => kept ?? fetch(event.request)));
  } else if (event.request.destination === "script" && file) {
    // A tab of an earlier release wants its own script, which the host may have deleted.
    event.respondWith(caches.match(file).then(kept => kept ?? fetch(event.request)));
  }
});

async function keepRelease() {
  const cache = await caches.open(CACHE);
  await cache.addAll([...FILES, ...await languagesInUse()].map(file => new Request(file, {cache: "no-cache"})));
  // The scripts are named after their content. The page is not, and an upload may be half done.
  if (!(await (await cache.match("./")).text()).includes(RELEASE)) {
    await caches.delete(CACHE);
    throw new Error("The page is of another release");
  }
}

async function keepLanguage(file) {
  const cache = await caches.open(CACHE);
  if (!await cache.match(file)) await cache.add(file);
}

// This release's files of those that earlier releases kept. A name ends in its content's hash.
async function languagesInUse() {
  const names = (await caches.keys()).filter(name => name.startsWith(FAMILY));
  const kept = (await Promise.all(names.map(async name => (await caches.open(name)).keys()))).flat().map(fileOf);
  const stem = file => file.replace(/-\w+\.js$/, "");
  return LANGUAGES.filter(file => kept.some(old => stem(old) === stem(file)));
}

// Any open page may be of an earlier release, and a later one has its cache before it takes over.
async function dropUnusedReleases() {
  const others = (await caches.keys()).filter(name => name.startsWith(FAMILY) && name !== CACHE);
  if (registration.installing || registration.waiting || (await clients.matchAll()).length > 0) return;
  await Promise.all(others.map(name => caches.delete(name)));
}

function fileOf(request) {
  const {origin, pathname} = new URL(request.url);
  const address = origin + pathname.replace(/\/index\.html$/, "/");
  return request.method === "GET" && address.startsWith(registration.scope)
    ? "./" + address.slice(registration.scope.length)
    : "";
}
