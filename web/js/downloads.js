/** @import { Download } from "#api" */

import { h } from "./render.js";
import { say } from "./strings.js";
import { button } from "./widgets.js";

/**
 * A link for each format, beside what its file leaves out. A format whose file would be empty has no link.
 * @param {Download[]} downloads
 * @param {(format: string) => string} urlOf
 * @param {(download: Download) => string} describe
 */
export function downloadList(downloads, urlOf, describe) {
  const rows = downloads.map((download) => {
    const { format, games } = download;
    const name = format === "moves" ? say("table-moves") : format.toUpperCase();
    const described = { "aria-describedby": `about-${format}` };
    const control =
      games > 0
        ? h("a", { class: "button", href: urlOf(format), download: true, ...described }, name)
        : button({ disabled: true, ...described }, name);
    return [h("dt", {}, control), h("dd", { id: `about-${format}` }, describe(download))];
  });
  return h("dl", { class: "glossary downloads" }, rows);
}
