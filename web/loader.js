
// The same script runs as the page and, under a name that says its job, as each of the page's workers.
if (typeof document === "undefined") {
  main([self.name]);
} else if (document.currentScript.dataset.wasm && /[?&]runtime=wasm\b/i.test(location.search)) {
  location.replace(document.currentScript.dataset.wasm + location.search + location.hash);
} else {
  main([], error => {
    if (error) document.getElementById("notice").textContent = "Tromi could not start. It needs a browser from mid-2024 or later. " + error;
  });
}
