// Runs before the game, in any browser at all, so it is written in ES5.
(function () {
  function supports(condition) {
    return window.CSS && CSS.supports && CSS.supports(condition);
  }

  function apologise() {
    var notices = document.querySelectorAll(".too-old");
    var wishes = navigator.languages || [navigator.language || ""];
    // The server lists the fallback first.
    var notice = notices[0];
    for (var wish = wishes.length - 1; wish >= 0; wish--) {
      for (var place = 0; place < notices.length; place++) {
        if ((wishes[wish] + "-").indexOf(notices[place].lang + "-") === 0) notice = notices[place];
      }
    }
    notice.removeAttribute("hidden");
    document.body.removeChild(document.getElementById("app"));
  }

  // Written into the page, so that the game's own script waits for them.
  function loadStandIns() {
    var links = document.querySelectorAll("link[data-old]");
    for (var place = 0; place < links.length; place++) {
      document.write('<link rel="stylesheet" href="' + links[place].dataset.old + '">');
      links[place].remove();
    }
    document.write('<script src="' + document.currentScript.dataset.old + '"></script>');
  }

  // Between them, these came with Chromium 68, Firefox 98 and Safari 15.4.
  if (!window.HTMLDialogElement || !supports("(overflow: hidden auto)")) apologise();
  else if (!supports("selector(:has(a))") || !supports("(height: 1dvh)")) loadStandIns();
})();
