/* Edits that are not in their file yet, kept in the browser so that they outlive a tab or the server. */

/**
 * @typedef {object} Draft
 * @property {string} project
 * @property {string} name
 * @property {string} language
 * @property {string} revision Of the line that was edited.
 * @property {import("editing.js").Edit} edit
 */

const PREFIX = "lipsmith draft ";

/** @returns {string} Where one line of one tab keeps its draft. */
export const newDraftKey = () => PREFIX + crypto.randomUUID();

/**
 * @param {string} key
 * @param {Draft | null} draft Null deletes it.
 * @returns {boolean} False if the browser has no room, or keeps nothing for pages.
 */
export function keepDraft(key, draft) {
  try {
    if (draft) localStorage.setItem(key, JSON.stringify(draft));
    else localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} project
 * @returns {[key: string, draft: Draft][]}
 */
export function findDrafts(project) {
  try {
    return Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX))
      .map(([key, text]) => /** @type {[string, Draft]} */ ([key, JSON.parse(text)]))
      .filter(([, draft]) => draft.project === project);
  } catch {
    return [];
  }
}
