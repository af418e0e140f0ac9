// Tells the owner of a browser that is too old. Any browser must be able to read it, so it is in ES5.

/** @param {string} message */
function sayInPlaceOfTitle(message) {
  /** @type {HTMLElement} */ (document.getElementById("title-gates")).style.display = "none";
  /** @type {HTMLElement} */ (document.getElementById("title-progress")).style.display = "none";
  /** @type {HTMLElement} */ (document.getElementById("title-news")).textContent = message;
}

var isBrowserFit =
  typeof WebAssembly === "object" &&
  typeof CSS === "object" &&
  CSS.supports("selector(&)") &&
  CSS.supports("selector(:has(a))") &&
  CSS.supports("width", "round(down, 1px, 1px)");

if (!isBrowserFit) {
  sayInPlaceOfTitle(
    "This browser is too old for Undercroft, or has WebAssembly turned off, as in Lockdown Mode. It needs Safari 16.5, Chrome 125 or Firefox 121, or later."
  );
}
