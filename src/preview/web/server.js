/* Requests to `lipsmith edit`, which src/editor/requests.h lists. */

/** @typedef {"unreachable" | "conflict" | "refused" | "failed"} Cause */

/** @type {Record<number, Cause | undefined>} */
const CAUSES = { 403: "unreachable", 409: "conflict", 422: "refused" };

export class RequestError extends Error {
  /**
   * @param {Cause} kind
   * @param {string} message
   */
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

/**
 * @param {string} action
 * @param {object} request
 * @returns {Promise<any>}
 */
export async function ask(action, request) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(request) };
  let response, text;
  try {
    // The page's own query holds the token.
    response = await fetch(`/${action}${location.search}`, options);
    text = await response.text();
  } catch {
    throw new RequestError("unreachable", "lipsmith has stopped");
  }
  if (response.ok) return JSON.parse(text);
  const kind = CAUSES[response.status] ?? "failed";
  throw new RequestError(kind, kind === "unreachable" ? "lipsmith was started again, with a new address" : text.trim());
}

/** @param {import("lines.js").Line} line */
export const keyOf = ({ index, name, language }) => ({ index, name, language });
