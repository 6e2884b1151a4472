// The longest main-thread task of the built page while it is worked hard, read from Chromium's trace.
import { ANTI_BRUTE_FORCE, ANTI_BRUTE_FORCE_STEPS } from "./engine.js";
/** @typedef {HTMLElement & { position: number, length: number | null, play(): void, pause(): void }} Player */
/** @typedef {{ name: string, pid: number, tid: number, dur?: number, tdur?: number, args?: { name?: string } }} Traced */

/**
 * @param {import("playwright-core").Browser} browser
 * @param {import("playwright-core").Page} page
 * @param {() => Promise<unknown>} work
 */
async function longestTask(browser, page, work) {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline", "__metadata"] });
  await work();
  const events = /** @type {Traced[]} */ (JSON.parse(String(await browser.stopTracing())).traceEvents);
  const threadOf = (/** @type {Traced} */ event) => `${event.pid} ${event.tid}`;
  const main = new Set(events.filter((event) => event.args?.name === "CrRendererMain").map(threadOf));
  const tasks = events.filter((event) => event.name === "RunTask" && main.has(threadOf(event)));
  if (tasks.length === 0) throw new Error("The trace holds no task of the main thread.");
  const longest = (/** @type {"dur" | "tdur"} */ clock) =>
    tasks.reduce((most, task) => Math.max(most, task[clock] ?? 0), 0) / 1000;
  return { ms: longest("dur"), cpuMs: longest("tdur") };
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} address Of dist/index.html.
 */
export async function measurePage(browser, address) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  await page.goto(address);
  await page.waitForSelector("body[data-ready]");
  const locator = page.locator("sudoku-steps").first();
  const player = await locator.evaluateHandle((element) => /** @type {Player} */ (element));
  const slider = locator.locator("[part=timeline] [role=slider]");
  /** @type {(fraction: number, steps?: number) => Promise<void>} */
  const pointAt = async (fraction, steps) => {
    const box = await slider.boundingBox();
    if (!box) throw new Error("The timeline is not showing.");
    await page.mouse.move(box.x + box.width * fraction, box.y + box.height / 2, { steps });
  };
  /** @type {(from: number, to: number) => Promise<unknown>} As fractions of the run. */
  const arrival = (from, to) =>
    page.waitForFunction(({ player, from, to }) => player.position >= from && player.position <= to, {
      player,
      from: from * ANTI_BRUTE_FORCE_STEPS,
      to: to * ANTI_BRUTE_FORCE_STEPS,
    });

  /** @param {number} cells All the solutions of an empty grid, so that play never reaches an end. */
  const playAtMax = async (cells) => {
    await player.evaluate((element, puzzle) => {
      for (const [name, value] of Object.entries({ puzzle, all: "", speed: "max" })) element.setAttribute(name, value);
      element.play();
    }, "0".repeat(cells));
    await page.waitForTimeout(3000);
    await arrival(0.001, 1e6);
  };

  /** @type {Record<string, () => Promise<unknown>>} */
  const activities = {
    async scanning() {
      await player.evaluate((element, puzzle) => element.setAttribute("puzzle", puzzle), ANTI_BRUTE_FORCE);
      await slider.scrollIntoViewIfNeeded();
      await page.waitForFunction(({ player, steps }) => player.length === steps, {
        player,
        steps: ANTI_BRUTE_FORCE_STEPS,
      });
    },
    async dragging() {
      await pointAt(0.05);
      await page.mouse.down();
      await pointAt(0.95, 60);
      await pointAt(0.3, 40);
      await page.mouse.up();
      await arrival(0.25, 0.35);
    },
    async zooming() {
      await page.keyboard.down("Control");
      for (const direction of [-1, 1]) {
        for (let notch = 0; notch < 50; notch++) await page.mouse.wheel(0, direction * 120);
        await page.waitForTimeout(500);
      }
      await page.keyboard.up("Control");
    },
    "at max, 9x9": () => playAtMax(81),
    "at max, 25x25": () => playAtMax(625),
    async "filling a 25x25"() {
      await player.evaluate((element) => {
        element.removeAttribute("all");
        element.setAttribute("method", "dancing-links");
        element.play();
      });
      await page.waitForFunction((player) => player.position === player.length, player);
      await page.waitForTimeout(500);
    },
  };
  const figures = [];
  for (const [activity, work] of Object.entries(activities)) {
    figures.push({ activity, ...(await longestTask(browser, page, work)) });
  }
  await page.close();
  return figures;
}
