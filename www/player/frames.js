// One animation loop for all the players on a page, so that together they keep within one budget.

/** @typedef {(seconds: number, ms: number) => boolean} Task Given the time since its last turn and its budget. */

const BUDGET_MS = 8;
/** After this long, the remaining tasks wait for the next frame, where they go first. */
const FRAME_LIMIT_MS = 12;

/** @type {Map<Task, number>} Each with the time of its last turn. */
const waiting = new Map();
/** What has been asked of the browser for the next turn; 0 for nothing. */
let [request, timer] = [0, 0];
let frameBegan = -Infinity;

/** Whether work that can wait should leave this frame alone. It is also true between frames. */
export const frameIsFull = () => performance.now() - frameBegan > FRAME_LIMIT_MS;

/**
 * Runs a task on each frame, until it returns false.
 * @param {Task} task
 */
export function wake(task) {
  if (!waiting.has(task)) waiting.set(task, performance.now());
  request ||= requestAnimationFrame(frame);
  // A hidden tab gets no frames, but a seek that a script waits for must still finish.
  if (document.hidden) timer ||= window.setTimeout(frame);
}

function frame() {
  cancelAnimationFrame(request);
  clearTimeout(timer);
  request = timer = 0;
  const start = (frameBegan = performance.now());
  const tasks = [...waiting];
  for (const [task, last] of tasks) {
    if (frameIsFull()) return wake(task);
    waiting.delete(task);
    if (!task((start - last) / 1000, BUDGET_MS / tasks.length)) continue;
    waiting.set(task, start);
    wake(task);
  }
}
