import { say } from "./strings.js";

/** The server said no, or could not be asked. The message is for a person. */
export class Refusal extends Error {
  /** @param {{error: string, message: string}} problem */
  constructor(problem) {
    super(problem.message);
    this.code = problem.error;
  }
}

/**
 * @param {"GET" | "POST" | "PUT" | "DELETE"} method
 * @param {string} path Under `/api`.
 * @param {object} [body]
 * @throws {Refusal}
 */
export async function request(method, path, body) {
  const unreachable = () => {
    throw new Refusal({ error: "network", message: say("network-failed") });
  };
  const asJson = body && { headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const options = body instanceof FormData ? { body } : asJson;
  const response = await fetch(`/api${path}`, { method, ...options }).catch(unreachable);
  const answer = await response.json().catch(unreachable);
  if (!response.ok) throw new Refusal(answer);
  return answer;
}

/**
 * Saves a name only if it was edited, since another tab may have changed it after this page came.
 * @param {HTMLInputElement} field
 */
export async function saveName(field) {
  if (field.value !== field.defaultValue) await request("PUT", "/me", { name: field.value });
}
