// The second half of a double tap lands on whatever the first has put under the finger: the button
// that confirms, or the next person's Approve. So it is ignored.

const doubleTapMs = 500;
const fingerPixels = 30;
let last = { x: 0, y: 0, at: -Infinity };

export function ignoreDoubleTaps() {
  addEventListener("click", (event) => {
    // A key's click has no place on the screen, and a label passes its own click on to its field.
    if (event.detail === 0 || event.target instanceof HTMLInputElement) return;
    const { clientX: x, clientY: y, timeStamp: at } = event;
    if (at - last.at < doubleTapMs && Math.hypot(x - last.x, y - last.y) < fingerPixels) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = { x, y, at };
    }
  }, { capture: true });
  // A key that is held presses the focused button again and again.
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  }, { capture: true });
}

/** On a slow link, the screen may change just as an impatient finger comes down again. */
export function noteEffectOfTap() {
  last.at = performance.now();
}
