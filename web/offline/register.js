
// A page that someone has embedded installs nothing. Without a service worker the game only needs the network.
if (self.top === self) {
  addEventListener("load", () => navigator.serviceWorker?.register("sw.js").then(async () => {
    const language = document.getElementById("language-script");
    if (language) (await navigator.serviceWorker.ready).active.postMessage("./" + language.getAttribute("src"));
  }).catch(() => {}));
}
