/** The exact value of the position that is shown, and of each of its moves. */

/** @import { AnalysisClient } from "./client.js" */

import { showError } from "../feedback.js";
import { h } from "../render.js";
import { displayMove, say } from "../strings.js";
import { button, checkbox } from "../widgets.js";

/** @param {AnalysisClient} client */
export function tablebaseView(client) {
  const { coverage, isTablebaseOn, tablebase, engineError } = client;
  const toggle = checkbox(say("tablebase-switch"), {
    id: "tablebase-switch",
    checked: isTablebaseOn,
    onchange: () => client.switchTablebase(),
  });
  const rows = tablebase?.values?.moves.map(({ id, notation, result, text }) => {
    const props = { class: null, onclick: () => client.play(id).catch(showError) };
    const value = h("span", { "data-result": result }, text);
    return h("li", { key: id }, button(props, h("strong", {}, displayMove(notation)), " ", value));
  });
  return h(
    "div",
    { id: "tablebase", hidden: !coverage.in_tablebase },
    h(
      "div",
      { class: "engine-head" },
      toggle,
      h("span", { id: "tablebase-value", role: "status" }, isTablebaseOn && stateText(client)),
    ),
    isTablebaseOn && !engineError && h("ol", { "aria-label": say("tablebase-moves") }, rows),
  );
}

/** @param {AnalysisClient} client */
function stateText({ coverage, tablebase, engineError }) {
  if (tablebase) return tablebase.values?.text ?? say("tablebase-unknown");
  return engineError || (coverage.table_pending && say("tablebase-making"));
}
