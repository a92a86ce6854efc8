// Many open hands need more felt than a phone has, so the table grows and the page scrolls.

const MOST_TRIES = 4;
const LOW_SCREEN_PX = 640;

const nextFrame = () => new Promise(requestAnimationFrame);

/**
 * It shrinks again only when the hands are covered, so that it does not jump from move to move.
 * @param {HTMLElement} frame The board's. @param {import("./playback.js").Playback} playback
 */
export function fitOpenHands(frame, playback) {
  let wasFaceUp = false;
  const stage = /** @type {HTMLElement} */ (frame.parentElement);
  const showStage = () =>
    stage.offsetHeight >= innerHeight - 1 && innerHeight <= LOW_SCREEN_PX && stage.scrollIntoView();
  playback.addEventListener("shown", showStage, { once: true });
  playback.addEventListener("shown", async () => {
    if (wasFaceUp && !playback.faceUp) frame.style.minHeight = "";
    wasFaceUp = playback.faceUp;
    // A larger board has larger cards, so once may not be enough.
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      // The board first fits its cards to the felt, which it does a frame after it is measured.
      await nextFrame();
      await nextFrame();
      await nextFrame();
      const boxes = [...frame.querySelectorAll(".felt, .others, .own-area")];
      const lacking = Math.max(...boxes.map((box) => box.scrollHeight - box.clientHeight));
      if (lacking < 8) return;
      frame.style.minHeight = `${frame.clientHeight + lacking + 12}px`;
    }
  });
}
