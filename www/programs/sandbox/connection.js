// One worker, as the page or the command sees it.

/**
 * Starts a worker with this code and hands it the port. It returns the function that ends the worker.
 * @typedef {(code: string, port: MessagePort, onDeath: (cause: string) => void) => () => void} StartWorker
 */
/** @typedef {{ value?: any, fatal?: string, ended?: boolean }} Reply With `fatal` or `ended`, the worker is gone. */

export class Connection {
  alive = true;
  /** @type {Set<string>} */
  installed = new Set();
  #port;
  #endWorker;
  /** @type {(message: Reply & { report?: import("../types.js").Report }) => void} */
  #receive = () => {};

  /**
   * @param {string} code
   * @param {StartWorker} startWorker
   */
  constructor(code, startWorker) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    port1.onmessage = ({ data }) => this.#receive(data);
    this.#endWorker = startWorker(code, port2, (fatal) => this.end({ fatal }));
  }

  /**
   * A busy worker reads no messages, so the only way to stop it from outside is to end it.
   * @param {string} method
   * @param {unknown[]} args
   * @param {{ signal?: AbortSignal, seconds?: number, onReport?: (report: import("../types.js").Report) => void }} options
   * @returns {Promise<Reply>}
   */
  request(method, args, { signal, seconds = 120, onReport }) {
    const end = () => this.end();
    if (signal?.aborted || !this.alive) return Promise.resolve({ ended: true });
    const timer = setTimeout(end, seconds * 1000);
    signal?.addEventListener("abort", end);
    return new Promise((resolve) => {
      this.#receive = (message) => {
        if (message.report) return onReport?.(message.report);
        this.#receive = () => {};
        clearTimeout(timer);
        signal?.removeEventListener("abort", end);
        if (message.fatal) end();
        resolve(message);
      };
      this.#port.postMessage({ method, args });
    });
  }

  /** @param {Reply} reply For the request that is waiting. */
  end(reply = { ended: true }) {
    if (!this.alive) return;
    this.alive = false;
    this.#port.close();
    this.#endWorker();
    this.#receive(reply);
  }
}
