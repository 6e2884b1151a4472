// Looking at embedded players as a host page can: through parts, events and frames.

export const part = (page, name) => page.locator(`sudoku-steps [part~=${name}]`).first();

/** Waits until a part shows this text. */
export const shows = (page, name, text) => part(page, name).filter({ hasText: text }).waitFor();

/** For the top of a post: keeps every event of every player in `window.heard`, as [type, detail]. */
export const LISTENER = `<script>
  window.heard = [];
  for (const type of ["step", "ended", "error"]) addEventListener(type, (e) => heard.push([type, e.detail]), true);
</script>`;

/** The details of the events of one type so far. */
export const heard = (page, type) =>
  page.evaluate((type) => window.heard.filter(([each]) => each === type).map(([, detail]) => detail), type);

/** Waits until the page has asked for no frame and no timer during ten frames. It times out if that never comes. */
export async function idle(page) {
  await page.evaluate(() => {
    if (window.quietFrames !== undefined) return void (window.quietFrames = 0);
    window.quietFrames = 0;
    const frame = requestAnimationFrame;
    (function count() {
      window.quietFrames++;
      frame(count);
    })();
    for (const name of ["requestAnimationFrame", "setTimeout"]) {
      const original = window[name];
      window[name] = (...args) => ((window.quietFrames = 0), original(...args));
    }
  });
  await page.waitForFunction(() => window.quietFrames > 10, null, { polling: 50 });
}

/** Stops the page's clock once it is idle. From then on, time passes only by `page.clock.runFor`. */
export async function stopClock(page) {
  await idle(page);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}
