// The workshop as WebAssembly. The build fills the three slots.
(script => {
  // The page waits for this script's load event, which is held back until the module has compiled too.
  document.addEventListener("load", event => event.target === script && event.isTrusted && event.stopPropagation(), true);
  (/* module */)()
    .then(({exports}) => self.workshop = page => exports.open(page, /* markup */, /* style */))
    .finally(() => script.dispatchEvent(new Event("load")));
})(document.currentScript);
