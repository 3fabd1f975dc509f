// Makes an element's content equal to some HTML, reusing the elements that are in both.
const FIELDS = "input, select, textarea";
// The content of a <template> is inert, so nodes that are parsed and then not used load no images.
const parser = document.createElement("template");
let prepared;

function parse(html) {
  parser.innerHTML = html;
  return parser.content;
}

/** Parses a frame's HTML and loads its images outside the document, so that a later `morph` to it is quick. */
export function prepare({ html }) {
  prepared = { html, nodes: document.createDocumentFragment() };
  prepared.nodes.append(parse(html));
}

export function morph(parent, html) {
  const nodes = html === prepared?.html ? prepared.nodes : parse(html);
  prepared = undefined;
  morphChildren(parent, nodes);
  parent.querySelectorAll(FIELDS).forEach(showValue);
}

/** Returns the key by which old and new nodes are matched: the tag, and the id or else the first class. */
const kind = (node) => `${node.nodeName} ${node.getAttribute?.("id") ?? node.classList?.[0]}`;

function morphChildren(parent, wanted) {
  const children = [...wanted.childNodes];
  const kinds = children.map(kind);
  // Counts the surplus old nodes of each kind, which are removed. No node is ever moved, because
  // moving a node takes its focus away and restarts its animations.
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

/** Removes a node, and returns the one after it. */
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

/** Makes a field show the value in its HTML, which the browser stops doing once it has been edited. */
function showValue(field) {
  if (field.localName === "select") {
    field.selectedIndex = Math.max([...field.options].findIndex((option) => option.defaultSelected), 0);
  } else if (field !== document.activeElement && field.value !== field.defaultValue) {
    field.value = field.defaultValue; // Someone who is typing may be a letter ahead of the frame.
  } else dropOverflow(field);
}

/** Removes what was typed or pasted after a name that is as long as a name can be. */
export function dropOverflow(field) {
  const { dataset, value, defaultValue: kept } = field;
  if ("full" in dataset && value !== kept && value.startsWith(kept)) field.setRangeText("", kept.length, value.length);
}
