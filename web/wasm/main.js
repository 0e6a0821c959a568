// Stands in for a compiled script that has a main method. The build fills the slot.
(exports => {
  exports.main = async job => {
    // A worker's first orders arrive while the module is still compiling.
    const early = [];
    self.onmessage = event => early.push(event);
    const module = await (/* module */)().catch(error => {
      self.document?.body.replaceChildren("This browser cannot run Tromi’s WebAssembly build. Try its usual page.");
      reportError(error);
    });
    self.onmessage = null;
    module?.exports.main(job);
    early.forEach(event => self.onmessage?.(event));
  };
})(typeof exports === "undefined" ? self : exports);
