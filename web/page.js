// The build fills the slot. The brackets make a browser compile the function while it is still arriving.
(function tromiPage(exports) {
  /* script */
  // The same script runs as the page and, under a name that says its job, as each of the page's workers.
  if (typeof document === "undefined") {
    exports.main([self.name]);
    return;
  }
  // Workers start from its text.
  self.tromiPage = tromiPage;
  const start = () => exports.main([], error => {
    if (error) document.getElementById("notice").textContent = "Tromi could not start. It needs a browser from mid-2024 or later. " + error;
  });
  if (document.readyState === "loading") {
    document.addEventListener("DOMContentLoaded", start);
  } else {
    // Any stack trace through this huge function would make the browser parse it again.
    queueMicrotask(start);
  }
})({});
