// The worker that judges a long recording or log. It has an engine of its own, and runs no program.
import { loadEngine } from "../../engine/load.js";
import { reviewPacked } from "../../engine/review.js";
import { answer } from "../sandbox/answer.js";
import { reviewLog } from "./review-log.js";

answer(() => ({
  /** @param {Parameters<typeof reviewPacked>} args */
  async review(...args) {
    await loadEngine();
    return reviewPacked(...args);
  },
  /** @param {Parameters<typeof reviewLog>} args */
  async reviewLog(...args) {
    await loadEngine();
    try {
      return reviewLog(...args);
    } catch (error) {
      // An Error loses its own fields on the way to the page.
      const { code, message, details } = /** @type {import("../../engine/types.js").Failure} */ (error);
      if (!code) throw error;
      return { refusal: { code, message, details } };
    }
  },
}));
