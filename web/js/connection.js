/** A WebSocket with a heartbeat, which reconnects by itself. */

import { identity, reportPersonChanged } from "./identity.js";

const CHECK_MS = 500;
/** A socket that has been idle for this long is pinged. */
const IDLE_MS = 2000;
/** How long a ping, or an attempt to connect, may take. */
const TIMEOUT_MS = 3500;
const RETRY_MS = 1000;
/** The close code for a socket whose browser has become another person. */
const PERSON_CHANGED = 4001;

/**
 * Whether the server answers, and not just a proxy in front of it. Firefox delays a new socket by up to
 * a minute after several have failed, so the waiting is done with plain requests.
 */
function isServerUp() {
  return fetch("/api/me", { signal: AbortSignal.timeout(TIMEOUT_MS) }).then(
    ({ status }) => status < 500,
    () => false,
  );
}

/**
 * @template Incoming
 * @typedef {object} Listener
 * @property {(message: Incoming) => void} onMessage
 * @property {(isConnected: boolean) => void} onStatus A socket counts as connected after its first message.
 */

/** @template Incoming, Outgoing */
export class Connection {
  #url;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  #isConnected = false;
  #isClosed = false;
  #isProbing = false;
  #lastActivity = 0;
  /** @type {number | null} */
  #waitingSince = null;

  /**
   * @param {string} path
   * @param {Listener<Incoming>} listener
   */
  constructor(path, listener) {
    this.#url = new URL(path, location.origin.replace(/^http/, "ws"));
    this.#listener = listener;
    this.#connect();
    setInterval(() => this.#check(), CHECK_MS);
    // A tab that was suspended may have missed messages.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && Date.now() - this.#lastActivity > IDLE_MS + TIMEOUT_MS) {
        this.#disconnect();
        this.#reconnect();
      }
    });
  }

  /**
   * Sends a message if the socket is connected. It may be lost either way.
   * @param {Outgoing} message
   */
  send(message) {
    if (this.#isConnected && !identity.isOutdated) this.#socket?.send(JSON.stringify(message));
  }

  /** Ends the connection for good. */
  close() {
    this.#isClosed = true;
    this.#disconnect(false);
  }

  async #reconnect() {
    if (this.#isProbing || this.#isClosed || identity.isOutdated) return;
    this.#isProbing = true;
    const isUp = await isServerUp();
    this.#isProbing = false;
    this.#lastActivity = Date.now();
    if (isUp) this.#connect();
  }

  #connect() {
    const { key, isOutdated } = identity;
    if (isOutdated || this.#isClosed) return;
    if (key) this.#url.searchParams.set("person", key);
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    this.#waitingSince = Date.now();
    socket.onclose = ({ code }) => {
      if (code === PERSON_CHANGED) reportPersonChanged(key);
      this.#disconnect(code !== PERSON_CHANGED);
    };
    socket.onmessage = (event) => {
      this.#lastActivity = Date.now();
      this.#waitingSince = null;
      const message = JSON.parse(event.data);
      if (message.type !== "pong") this.#listener.onMessage(message);
      if (this.#isConnected || this.#isClosed) return;
      this.#isConnected = true;
      this.#listener.onStatus(true);
    };
  }

  #disconnect(isFailure = true) {
    if (this.#socket) {
      this.#socket.onclose = null;
      this.#socket.onmessage = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#isConnected = false;
    this.#lastActivity = Date.now();
    if (isFailure && !identity.isOutdated) this.#listener.onStatus(false);
  }

  #check() {
    const now = Date.now();
    if (!this.#socket) {
      if (now - this.#lastActivity >= RETRY_MS) this.#reconnect();
    } else if (this.#waitingSince !== null) {
      if (now - this.#waitingSince >= TIMEOUT_MS) this.#disconnect();
    } else if (now - this.#lastActivity >= IDLE_MS) {
      this.#waitingSince = now;
      this.#socket.send("ping");
    }
  }
}
