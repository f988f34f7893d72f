// Keeps the address bar and the browser's Back button in step with the game.

/** Set while a second entry in the history stands between Back and leaving the page. */
const isGuarded = () => Boolean(history.state && history.state.isGuard);

/** Shows the link that leads back to this view.
 * @param {View} view @param {boolean} isFromReplayLink Back then leads to where the link was. */
export function showInAddressBar({ room, replayId, page }, isFromReplayLink) {
  const isTitle = Boolean(page && page.shape === "title");
  if (!isTitle && !isFromReplayLink && !isGuarded()) history.pushState({ isGuard: true }, "");
  if (page && !isTitle) return;
  const query = new URLSearchParams(replayId ? { replay: replayId } : room ? { room } : {});
  const search = String(query) && `?${query}`;
  if (search !== location.search) {
    history.replaceState(history.state, "", location.pathname + search);
  }
}

/** Back is the game's Esc, so that a thumb at the screen's edge does not lose a match.
 * @param {() => boolean} goBack Returns false if the game is at its first screen. */
export function listenToBack(goBack) {
  // A link that differs from this one only by its code does not load the page by itself.
  addEventListener("hashchange", () => location.reload());
  addEventListener("popstate", () => {
    if (isGuarded() || location.hash) return;
    if (!goBack()) history.back();
  });
}
