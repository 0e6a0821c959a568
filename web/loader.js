
// The same script runs as the page and, under a name that says its job, as each of the page's workers.
main(typeof document === "undefined" ? [self.name] : []);
