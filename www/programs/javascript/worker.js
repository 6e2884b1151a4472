// The worker that runs JavaScript.
import { serve } from "../sandbox/serve.js";
import { outline } from "./outline.js";
import { run } from "./run.js";

serve({ outline, run });
