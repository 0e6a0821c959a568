// The build fills the slot. The page never calls this function: it starts a worker from its text.
function thinker() {
  const exports = {};
  /* script */
  exports.main([]);
}
