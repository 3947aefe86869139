import { drawn } from "./dom.js";

/**
 * Percentages as a filled line, which stretches to its holder.
 * @param {number[]} values
 * @param {(index: number) => string | null | undefined} dotAt The label of the dot on a value, if it has one.
 */
export function graph(values, dotAt) {
  const across = (/** @type {number} */ index) =>
    values.length > 1 ? (100 * index) / (values.length - 1) : 50;
  const points = values.map((value, index) => `${across(index)} ${100 - value}`).join("L");
  const picture = drawn("svg", {
    viewBox: "0 0 100 100",
    preserveAspectRatio: "none",
    "aria-hidden": "true",
  });
  const dots = values.flatMap((value, index) => {
    const label = dotAt(index);
    return label
      ? [drawn("path", { class: "dot", "data-label": label, d: `M${across(index)} ${100 - value}h0.001` })]
      : [];
  });
  picture.append(
    drawn("path", { class: "area", d: `M${across(0)} 100L${points}V100Z` }),
    drawn("path", { class: "middle", d: "M0 50H100" }),
    drawn("path", { class: "curve", d: `M${points}` }),
    ...dots,
  );
  return picture;
}
