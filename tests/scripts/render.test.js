import assert from "node:assert/strict";
import { test } from "node:test";
import { Window } from "happy-dom";
import { h, render } from "../../web/js/render.js";
import { seededRandom, shuffled } from "./helpers.js";

const { document, HTMLElement } = new Window();
Object.assign(globalThis, { document, HTMLElement });

function newRoot() {
  return document.body.appendChild(document.createElement("div"));
}

test("text stays text, and replaces the server's placeholder", () => {
  const root = newRoot();
  root.append("Loading");
  render(root, h("p", { title: '"><b>' }, "<img src=x>"));
  assert.deepEqual(
    [root.textContent, root.firstChild.title, root.querySelector("img, b")],
    ["<img src=x>", '"><b>', null],
  );
});

test("attributes, styles and listeners follow the view", () => {
  const [root, clicks] = [newRoot(), []];
  const onclick = () => clicks.push("first");
  render(
    root,
    h("button", { hidden: true, "aria-pressed": false, tabindex: 0, style: { "--x": "1" }, onclick }),
  );
  const button = root.firstChild;
  assert.deepEqual(
    ["hidden", "aria-pressed", "tabindex"].map((name) => button.getAttribute(name)),
    ["", "false", "0"],
  );
  assert.equal(button.style.getPropertyValue("--x"), "1");
  button.click();
  render(root, h("button", { hidden: false }));
  button.click();
  assert.equal(root.firstChild, button);
  assert.deepEqual(
    [button.hidden, button.hasAttribute("aria-pressed"), button.style.length, clicks],
    [false, false, 0, ["first"]],
  );
});

test("a field with a value shows the state, and one without keeps what was typed", () => {
  const root = newRoot();
  const view = (hasError) => [
    hasError && h("input", { name: "new" }),
    h("input", { value: "state" }),
    h("input"),
  ];
  render(root, view(false));
  for (const input of root.children) input.value = "typed";
  render(root, view(true));
  assert.deepEqual(
    [...root.children].map(({ value }) => value),
    ["", "state", "typed"],
  );
});

test("children of an svg are SVG elements", () => {
  const root = newRoot();
  render(root, h("svg", {}, h("path")));
  assert.equal(root.querySelector("path").namespaceURI, "http://www.w3.org/2000/svg");
});

test("afterRender sees the finished page, and onFocusLost is called only when the focused element goes", () => {
  const [root, calls] = [newRoot(), []];
  const afterRender = (element) => calls.push(element.isConnected && root.childElementCount);
  render(root, [h("button", { afterRender }), h("p")]);
  root.firstChild.focus();
  render(root, [h("button")], () => calls.push("kept"));
  render(root, [], () => calls.push("lost"));
  assert.deepEqual(calls, [2, "lost"]);
});

test("any change of a keyed list gives what a first render would, and keeps the elements that stay", () => {
  const [random, root] = [seededRandom(3), newRoot()];
  let before = new Map();
  for (let round = 0; round < 300; round++) {
    const keys = shuffled([..."abcdefgh"], random).slice(random(9));
    const items = keys.map((key) =>
      h("li", { key, id: key }, random(2) > 0 && h("b"), key.repeat(random(3))),
    );
    const view = [random(2) > 0 && "head", items, random(2) > 0 && h("li")];
    const fresh = document.createElement("div");
    render(fresh, view);
    render(root, view);
    assert.equal(root.innerHTML, fresh.innerHTML);
    const after = new Map([...root.querySelectorAll("[id]")].map((element) => [element.id, element]));
    for (const [key, element] of after) assert.ok(!before.has(key) || before.get(key) === element);
    before = after;
  }
});
