// A function that compiles one module. It is text, so a worker can start from it and a sandbox needs no CORS headers.
async () => {
  /* runtime */
  return TeaVM.wasmGC.load(Uint8Array.fromBase64(/* bytes */));
}
