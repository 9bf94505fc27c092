// Says why the page cannot run, where it cannot. The oldest browsers must read this, so it runs by
// itself and keeps to their syntax. Where the page can run, it soon replaces these words.

// biome-ignore-all lint/style/useTemplate: old browsers have no templates.
var words = document.getElementById("gate");
var floor = "Safari 15.4, Chrome 96, Firefox 92 or later";

function obstacle() {
  if (!("hasOwn" in Object))
    return "This browser is too old for this page. It needs " + floor + ".";
  if (!("WebAssembly" in window))
    return "This page needs WebAssembly, which is turned off in this browser. Lockdown Mode and strict security settings do that: allow this page, or use another browser.";
  try {
    // The smallest program there is.
    new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]));
  } catch (_) {
    return "The security policy of the site that this page is on blocks WebAssembly, which the page needs. Its owner can allow it with script-src 'wasm-unsafe-eval'.";
  }
  return "Starting... If this stays, the browser is not " + floor + ".";
}

if (words) words.textContent = obstacle();
