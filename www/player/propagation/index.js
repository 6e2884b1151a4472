// All that the element needs to show forward checking and arc consistency. The small embed leaves it out.
import { registerPanel } from "../panels/registry.js";
import { registerPruningLook } from "./look.js";
import queueStyles from "./queue.css";
import { queuePanel } from "./queue.js";

/** Call it before the element is defined. */
export function registerPropagation() {
  registerPruningLook();
  registerPanel("queue", queuePanel, queueStyles);
}
