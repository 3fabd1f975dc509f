// Makes an element's content equal to some HTML, and keeps the elements that stay.
const FIELDS = "input, select, textarea";
// What is parsed in a template loads no image and costs nothing more, unless it is taken.
const parser = document.createElement("template");
let prepared;

function parse(html) {
  parser.innerHTML = html;
  return parser.content;
}

/** Parses HTML that is likely to come next, and loads its images, outside the page. */
export function prepare(html) {
  prepared = { html, nodes: document.createDocumentFragment() };
  prepared.nodes.append(parse(html));
}

export function morph(parent, html) {
  const nodes = html === prepared?.html ? prepared.nodes : parse(html);
  prepared = undefined;
  morphChildren(parent, nodes);
  parent.querySelectorAll(FIELDS).forEach(showValue);
}

/** An element stays if its tag and id do. One with no id goes by its first class. */
const kind = (node) => `${node.nodeName} ${node.getAttribute?.("id") ?? node.classList?.[0]}`;

function morphChildren(parent, wanted) {
  const children = [...wanted.childNodes];
  const kinds = children.map(kind);
  // How many of each kind are there and not wanted. Those go; none is moved, which would take its
  // focus and restart its animations.
  const spare = {};
  for (const node of parent.childNodes) spare[kind(node)] = (spare[kind(node)] ?? 0) + 1;
  for (const name of kinds) spare[name] = (spare[name] ?? 0) - 1;
  let old = parent.firstChild;
  children.forEach((next, index) => {
    while (old && kind(old) !== kinds[index] && spare[kind(old)] > 0) {
      spare[kind(old)]--;
      old = drop(old);
    }
    if (old && kind(old) === kinds[index]) {
      if (!old.isEqualNode(next)) morphNode(old, next);
      old = old.nextSibling;
    } else {
      spare[kinds[index]]++;
      parent.insertBefore(next, old);
    }
  });
  while (old) old = drop(old);
}

function drop(node) {
  const { nextSibling } = node;
  node.remove();
  return nextSibling;
}

function morphNode(old, next) {
  if (!old.attributes) {
    old.data = next.data;
    return;
  }
  for (const name of old.getAttributeNames()) if (!next.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of next.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  morphChildren(old, next);
}

/** Once a field has been used, it no longer follows its attributes by itself. */
function showValue(field) {
  if (field.localName === "select") {
    field.selectedIndex = Math.max([...field.options].findIndex((option) => option.defaultSelected), 0);
  } else if (field !== document.activeElement && field.value !== field.defaultValue) {
    field.value = field.defaultValue; // Someone who is typing may be a letter ahead of the frame.
  }
}
