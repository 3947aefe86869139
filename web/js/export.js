import { request } from "./api.js";
import { find } from "./dom.js";
import { copyOnClick, showRefusal } from "./feedback.js";

/**
 * The dialog that downloads a game, copies the position that is shown, or takes it elsewhere.
 * @param {{id: string, game: string}} game
 * @param {() => number} shownNode
 */
export function useExport({ id, game }, shownNode) {
  const field = find("#export-position", HTMLInputElement);
  copyOnClick(find("#export-copy", HTMLElement), field);

  async function open() {
    const { position } = await request("GET", `/games/${id}/positions/${shownNode()}`);
    field.value = position;
    find("#export-continue", HTMLAnchorElement).href = `/#${game}/${encodeURIComponent(position)}`;
    find("#export-edit", HTMLAnchorElement).href = `/editor/${game}#${encodeURIComponent(position)}`;
    const toAnalysis = find("#export-analyse", HTMLAnchorElement);
    toAnalysis.hash = String(shownNode());
    toAnalysis.hidden = toAnalysis.pathname === location.pathname;
    find("#export", HTMLDialogElement).showModal();
  }
  find("#export-open", HTMLElement).onclick = () => open().catch(showRefusal);
}
