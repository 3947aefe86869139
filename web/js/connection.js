/** A socket that notices silence and comes back by itself. */

const CHECK_MS = 500;
/** A line that has been quiet for this long is tested. */
const QUIET_MS = 2000;
/** How long a test, or an attempt to connect, may take. */
const ANSWER_MS = 3500;
const RETRY_MS = 1000;

/**
 * @typedef {object} Listener
 * @property {(message: any) => void} onMessage
 * @property {(isUp: boolean) => void} onLine The line counts as up once it has brought the present state.
 */

export class Connection {
  #url;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  #isUp = false;
  #lastActivity = 0;
  /** @type {number | null} */
  #waitingSince = null;

  /**
   * @param {string} path Under `/api`.
   * @param {Listener} listener
   */
  constructor(path, listener) {
    this.#url = `${location.origin.replace(/^http/, "ws")}/api${path}`;
    this.#listener = listener;
    this.#connect();
    setInterval(() => this.#check(), CHECK_MS);
    // A tab that wakes can't know what it has missed.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && Date.now() - this.#lastActivity > QUIET_MS + ANSWER_MS) {
        this.#drop();
        this.#connect();
      }
    });
  }

  /**
   * Sends a message if the line is up. It may be lost either way.
   * @param {object} message
   */
  send(message) {
    if (this.#isUp) this.#socket?.send(JSON.stringify(message));
  }

  #connect() {
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    this.#waitingSince = Date.now();
    socket.onclose = () => this.#drop();
    socket.onmessage = (event) => {
      this.#lastActivity = Date.now();
      this.#waitingSince = null;
      this.#listener.onMessage(JSON.parse(event.data));
      if (this.#isUp) return;
      this.#isUp = true;
      this.#listener.onLine(true);
    };
  }

  #drop() {
    if (this.#socket) {
      this.#socket.onclose = null;
      this.#socket.onmessage = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#isUp = false;
    this.#lastActivity = Date.now();
    this.#listener.onLine(false);
  }

  #check() {
    const now = Date.now();
    if (!this.#socket) {
      if (now - this.#lastActivity >= RETRY_MS) this.#connect();
    } else if (this.#waitingSince !== null) {
      if (now - this.#waitingSince >= ANSWER_MS) this.#drop();
    } else if (now - this.#lastActivity >= QUIET_MS) {
      this.#waitingSince = now;
      this.#socket.send("ping");
    }
  }
}
