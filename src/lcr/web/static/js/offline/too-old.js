// Puts the notice for old browsers into their language. Like old-browsers.js, it is not a module.

(function () {
  var notice = /** @type {HTMLElement} */ (document.getElementById("too-old"));
  var translated = document.getElementById("too-old-" + navigator.language.split("-")[0]);
  if (!translated) return;
  notice.lang = translated.lang;
  while (notice.firstChild) notice.removeChild(notice.firstChild);
  while (translated.firstChild) notice.appendChild(translated.firstChild);
})();
