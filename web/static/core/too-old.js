/**
 * Shows base.html's notice in a browser that is too old for the pages. It is a classic script in
 * ES5, so that it runs where the modules don't. All three features came with Safari 15.4.
 */
(function () {
  var newEnough =
    "HTMLDialogElement" in window && "at" in Array.prototype && CSS.supports("height", "1dvh");
  var notice = document.getElementById("too-old");
  var app = document.getElementById("app");
  if (newEnough || !notice || !app) return;
  notice.style.padding = "2em";
  notice.removeAttribute("hidden");
  app.style.display = "none";
})();
