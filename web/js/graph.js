import { h } from "./render.js";

/**
 * Percentages as a filled line, which stretches to its parent.
 * @param {number[]} values
 * @param {(index: number) => string | null | undefined} dotAt The label of the dot on a value, if it has one.
 */
export function graph(values, dotAt) {
  const xOf = (/** @type {number} */ index) => (values.length > 1 ? (100 * index) / (values.length - 1) : 50);
  const points = values.map((value, index) => `${xOf(index)} ${100 - value}`);
  const dots = points.map((point, index) => {
    const label = dotAt(index);
    return label && h("path", { class: "dot", "data-label": label, d: `M${point}h0.001` });
  });
  return h(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
    h("path", { class: "area", d: `M${xOf(0)} 100L${points.join("L")}V100Z` }),
    h("path", { class: "middle", d: "M0 50H100" }),
    h("path", { class: "curve", d: `M${points.join("L")}` }),
    dots,
  );
}
