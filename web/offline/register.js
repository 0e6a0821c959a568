
// A page that someone has embedded installs nothing. Without a service worker the game only needs the network.
if (self.top === self) {
  addEventListener("load", () => navigator.serviceWorker?.register("sw.js").catch(() => {}));
}
