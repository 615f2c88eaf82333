/** @typedef {Node | string | number | false | null | undefined | unknown[]} Child An array holds further children. */

/**
 * Makes an element. Strings always become text, and nothing in the dashboard parses markup.
 * @param {string} selector a tag with classes, such as "p.note"
 * @param {...(Child | Record<string, any>)} rest attributes, if any, and then children
 * @returns {any}
 */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split('.');
  const element = document.createElement(tag);
  if (classes.length) {
    element.className = classes.join(' ');
  }
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name === 'style') {
      // The content security policy allows styles only through the object model.
      Object.entries(value).forEach(([property, setting]) => element.style.setProperty(property, setting));
    } else if (name.startsWith('on')) {
      element[name] = value;
    } else if (value != null && value !== false) {
      element.setAttribute(name, value === true ? '' : value);
    }
  }
  return fill(element, rest);
}

/** @type {(selector: string, within?: ParentNode) => HTMLElement} */
export const find = (selector, within = document) => within.querySelector(selector);

/** @type {(selector: string, within?: ParentNode) => any[]} */
export const findAll = (selector, within = document) => [...within.querySelectorAll(selector)];

/**
 * Replaces an element's children.
 * @template {Element} E
 * @param {E} element
 * @param {...Child} children
 * @returns {E}
 */
export function fill(element, ...children) {
  const shown = children.flat(Infinity).filter(child => child != null && child !== false);
  element.replaceChildren(.../** @type {Node[]} */ (shown));
  return element;
}

/**
 * As {@link fill}, but changes only what differs, so that live updates keep the focus, the scrolling and a click
 * that is under way. It is for content with no state of its own: tables, links and buttons.
 * @param {Element} element
 * @param {...Child} children
 */
export function patch(element, ...children) {
  patchChildren(element, h('div', children));
}

/** @param {Node} node */
const keyOf = node => node instanceof HTMLElement && node.dataset.key;

/** @type {(old: Element, fresh: Element) => void} */
function patchChildren(old, fresh) {
  const wanted = [...fresh.childNodes];
  [...old.childNodes].slice(wanted.length).forEach(node => node.remove());
  wanted.forEach((node, index) => {
    const present = old.childNodes[index];
    if (!present) {
      old.append(node);
    } else if (present.nodeName !== node.nodeName || keyOf(present) !== keyOf(node)) {
      present.replaceWith(node);
    } else if (present instanceof HTMLElement && node instanceof HTMLElement) {
      patchAttributes(present, node);
      patchChildren(present, node);
    } else if (present.nodeValue !== node.nodeValue) {
      present.nodeValue = node.nodeValue;
    }
  });
}

/** @type {(old: HTMLElement, fresh: HTMLElement) => void} */
function patchAttributes(old, fresh) {
  old
    .getAttributeNames()
    .filter(name => !fresh.hasAttribute(name))
    .forEach(name => old.removeAttribute(name));
  for (const { name, value } of fresh.attributes) {
    if (name === 'style') {
      old.style.cssText = value;
    } else if (old.getAttribute(name) !== value) {
      old.setAttribute(name, value);
    }
  }
  old.onclick = fresh.onclick;
}
