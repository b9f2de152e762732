// Changing a page in place.

// A hint or a refusal is in no update, and stays until the table moves on.
const isReply = (node) => node.dataset?.reply !== undefined;

// Nodes are the same thing only if they do the same for the same seat. Otherwise the focus would
// stay on a button that has come to mean something else. A move's button says all that it does
// by itself, so its form may stay when it goes.
function identity(node) {
  const button = node.nodeName === "FORM" ? !node.id && node.querySelector("button:not([data-move])") : node;
  const effect = button?.nodeName === "BUTTON" ? button.value : node.getAttribute?.("href");
  return `${node.nodeName} ${node.id} ${node.elements?.seat?.value} ${effect}`;
}

// Makes `old` like `fresh` with as little change as it can, so that focus and half-typed names stay.
function morph(old, fresh) {
  // Only the script knows whether the sound is on.
  if (old.id === "sound" || old.isEqualNode(fresh)) return;
  if (old.nodeType === Node.TEXT_NODE) {
    old.data = fresh.data;
    return;
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  const spare = [...old.childNodes].filter((node) => !isReply(node)).map((node) => ({ node, is: identity(node) }));
  const children = [...fresh.childNodes].map((child) => {
    const wanted = identity(child);
    const index = spare.findIndex(({ is }) => is === wanted);
    if (index < 0) return child;
    const [{ node: kept }] = spare.splice(index, 1);
    morph(kept, child);
    return kept;
  });
  spare.forEach(({ node }) => node.remove());
  let next = old.firstChild;
  for (const child of children) {
    while (next && isReply(next)) next = next.nextSibling;
    if (child === next) next = next.nextSibling;
    else old.insertBefore(child, next);
  }
}
