// Stands in for a compiled script that has a main method. The build fills the two slots.
// The module is text, so a worker can start from it and a sandbox needs no CORS headers.
(exports => {
  const load = async () => {
    /* runtime */
    return TeaVM.wasmGC.load(Uint8Array.fromBase64(/* bytes */));
  };
  exports.main = async (job, done = error => error && reportError(error)) => {
    // A worker's first orders arrive while the module is still compiling.
    const early = [];
    self.onmessage = event => early.push(event);
    const module = await load().catch(error => {
      self.document?.getElementById("notice").replaceChildren(
        "This browser cannot run Tromi’s WebAssembly build. ",
        Object.assign(document.createElement("a"), {href: "index.html", text: "Play the usual one."}));
      reportError(error);
    });
    self.onmessage = null;
    try {
      module?.exports.main(job);
    } catch (error) {
      done(error);
    }
    early.forEach(event => self.onmessage?.(event));
  };
})(exports);
