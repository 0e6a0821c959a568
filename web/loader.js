// Fetches the game while the rest of the page arrives. A browser compiles a file as it comes, but inline text only at its end.
{
  const {page, wasm} = document.currentScript.dataset;
  if (wasm && /[?&]runtime=wasm\b/i.test(location.search)) {
    location.replace(wasm + location.search + location.hash);
  } else {
    const script = Object.assign(document.createElement("script"), {src: page});
    script.onerror = () => addEventListener("load", () => {
      document.getElementById("notice").textContent = "Tromi could not be fetched. Check your connection, and reload the page.";
    });
    document.head.append(script);
  }
}
