/**
 * The renderer. A view is a function from state to a tree of `h()` nodes, and `render` patches the page to
 * match that tree. Elements that stay are reused, so they keep their focus, selection and scroll position.
 * Strings become text nodes and are never parsed as HTML.
 */

/**
 * @typedef {object} SpecialProps
 * @property {string | number} [key] Identifies an item of a list. Without it, nodes are matched by position.
 * @property {Record<string, string>} [style]
 * @property {(element: HTMLElement) => unknown} [afterRender] Called once the page is up to date.
 */
/** @typedef {Partial<Pick<GlobalEventHandlers, "onclick" | "oninput" | "onchange" | "onsubmit">>} Handlers */
/** @typedef {SpecialProps & Handlers & Record<string, unknown>} Props The rest are attributes. */
/** @typedef {{tag: string, props: Props, children: View[]}} VNode */
/** @typedef {VNode | string | false | null | undefined | View[]} View */
/** @typedef {{view: VNode | string | null, node: Element | Text, children: Map<string, Mounted>}} Mounted */

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";
/** The user changes these, so they are compared with the element and not with the previous props. */
const LIVE_PROPERTIES = ["value", "checked"];
const NOT_ATTRIBUTES = new Set(["key", "afterRender", ...LIVE_PROPERTIES]);

/** @type {WeakMap<Element, Map<string, Mounted>>} */
const mountedIn = new WeakMap();

/**
 * Describes an element. An attribute that is `false`, `null` or `undefined` is left out.
 * A field without `value` or `checked` keeps whatever the user enters.
 * @param {string} tag
 * @param {Props} [props]
 * @param {View[]} children
 * @returns {VNode}
 */
export function h(tag, props = {}, ...children) {
  return { tag, props, children };
}

/**
 * Makes the children of an element match a view.
 * @param {Element | string} target The element, or its id.
 * @param {View} view
 * @param {() => void} [onFocusLost] Moves the focus if the element that had it is removed. Without this, the
 *   focus goes to the nearest container that is left.
 */
export function render(target, view, onFocusLost) {
  const root = typeof target === "string" ? document.getElementById(target) : target;
  if (!root) throw new Error(`The page has no #${target}`);
  if (!mountedIn.has(root)) root.replaceChildren();
  const focused = document.activeElement;
  const containers = root.contains(focused) ? ancestorsOf(focused) : [];
  /** @type {(() => unknown)[]} */
  const callbacks = [];
  mountedIn.set(root, patchChildren(root, mountedIn.get(root) ?? new Map(), [view], callbacks));
  if (focused instanceof HTMLElement && focused !== document.activeElement) {
    // Moving an element among its siblings takes the focus from it.
    if (focused.isConnected) focused.focus({ preventScroll: true });
    else if (onFocusLost) onFocusLost();
    else containers.some(holdFocus);
  }
  for (const callback of callbacks) callback();
}

/**
 * @param {Element | null} element
 * @returns {HTMLElement[]} The nearest first.
 */
function ancestorsOf(element) {
  const parent = element?.parentElement;
  return parent && parent !== document.body ? [parent, ...ancestorsOf(parent)] : [];
}

/**
 * Focuses a container, so that Tab and a screen reader go on from there and not from the top of the page.
 * @param {HTMLElement} container
 * @returns {boolean} False if it has been removed or is not shown.
 */
function holdFocus(container) {
  if (!container.hasAttribute("tabindex")) {
    container.tabIndex = -1;
    container.addEventListener("blur", () => container.removeAttribute("tabindex"), { once: true });
  }
  container.focus({ preventScroll: true });
  return document.activeElement === container;
}

/**
 * The nodes of nested lists, by id. A node that is left out still has a position, so the others keep their ids.
 * @param {View[]} views
 * @param {string} [prefix]
 * @returns {[string, VNode | string][]}
 */
function flatten(views, prefix = "") {
  return views.flatMap((view, index) => {
    if (Array.isArray(view)) return flatten(view, `${prefix}${index}.`);
    if (!view) return [];
    const id = typeof view === "string" ? index : `${view.tag}:${view.props.key ?? `#${index}`}`;
    return [[prefix + id, view]];
  });
}

/**
 * @param {Element} parent
 * @param {Map<string, Mounted>} previous
 * @param {View[]} views
 * @param {(() => unknown)[]} callbacks
 */
function patchChildren(parent, previous, views, callbacks) {
  const wanted = new Map(flatten(views));
  for (const [id, { node }] of previous) if (!wanted.has(id)) node.remove();
  /** @type {Map<string, Mounted>} */
  const children = new Map();
  let next = parent.firstChild;
  for (const [id, view] of wanted) {
    const child = previous.get(id) ?? create(view, parent);
    patch(child, view, callbacks);
    if (child.node === next) next = next.nextSibling;
    else parent.insertBefore(child.node, next);
    children.set(id, child);
  }
  return children;
}

/**
 * @param {VNode | string} view
 * @param {Element} parent
 * @returns {Mounted}
 */
function create(view, parent) {
  const empty = { view: null, children: new Map() };
  if (typeof view === "string") return { ...empty, node: document.createTextNode("") };
  const isSvg = view.tag === "svg" || parent.namespaceURI === SVG_NAMESPACE;
  const node = isSvg ? document.createElementNS(SVG_NAMESPACE, view.tag) : document.createElement(view.tag);
  return { ...empty, node };
}

/**
 * @param {Mounted} mounted
 * @param {VNode | string} view
 * @param {(() => unknown)[]} callbacks
 */
function patch(mounted, view, callbacks) {
  const previous = mounted.view;
  if (previous === view) return;
  mounted.view = view;
  if (typeof view === "string") {
    mounted.node.nodeValue = view;
    return;
  }
  const element = /** @type {HTMLElement} */ (mounted.node);
  const { props } = view;
  const before = previous && typeof previous !== "string" ? previous.props : {};
  for (const name of Object.keys({ ...before, ...props })) {
    if (props[name] === before[name] || NOT_ATTRIBUTES.has(name)) continue;
    if (name === "style") patchStyle(element, before.style, props.style);
    else setProp(element, name, props[name]);
  }
  mounted.children = patchChildren(element, mounted.children, view.children, callbacks);
  // A select takes its value only once it has its options.
  for (const name of LIVE_PROPERTIES) {
    if (name in props && Reflect.get(element, name) !== props[name]) Reflect.set(element, name, props[name]);
  }
  if (props.afterRender) callbacks.push(() => props.afterRender?.(element));
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {unknown} value
 */
function setProp(element, name, value) {
  if (name.startsWith("on") || name === "defaultValue") Reflect.set(element, name, value ?? null);
  else if (typeof value === "boolean" && name.startsWith("aria-")) element.setAttribute(name, String(value));
  else if (value === false || value == null) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : String(value));
}

/**
 * Sets properties one by one, because the content security policy forbids the `style` attribute.
 * @param {HTMLElement} element
 * @param {Record<string, string>} [before]
 * @param {Record<string, string>} [after]
 */
function patchStyle(element, before = {}, after = {}) {
  for (const name of Object.keys({ ...before, ...after })) element.style.setProperty(name, after[name] ?? "");
}
