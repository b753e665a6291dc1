// A browser that translates a page swaps its text nodes for others. Preact goes on writing to the
// ones that it made, so the screen would freeze. Here each of those is put back, empty, and once
// Preact touches its parent the translation is dropped. The browser then translates the new text.
import { options } from "preact";

interface Translated {
  /** Preact's text nodes, with what they said. */
  originals: Map<Text, string>;
  standIns: Set<Node>;
}

const translated = new WeakMap<Node, Translated>();

/** Call after the first render. */
export function surviveTranslation(root: HTMLElement): void {
  const observer = new MutationObserver((records) => settle(records));
  const settle = (records: MutationRecord[]) => {
    adopt(records);
    observer.takeRecords();
  };
  observer.observe(root, { subtree: true, childList: true, characterData: true });
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      settle(observer.takeRecords());
      render();
      dropStale(observer.takeRecords());
      observer.takeRecords();
    });
}

/** Takes in changes that Preact did not make. */
function adopt(records: MutationRecord[]): void {
  const removed = new Set(records.flatMap((record) => [...record.removedNodes]));
  const parents = new Set<Node>();
  for (const { type, target, addedNodes } of records) {
    if (type !== "childList") continue;
    parents.add(target);
    const { standIns } = entryOf(target);
    for (const node of addedNodes) {
      if (!removed.has(node)) standIns.add(node);
    }
  }
  // Backwards, so that the neighbour of each is in its place already.
  for (const { target, removedNodes, nextSibling } of [...records].reverse()) {
    for (const node of removedNodes) {
      const { originals, standIns } = entryOf(target);
      if (standIns.delete(node) || !(node instanceof Text) || node.parentNode) continue;
      if (!originals.has(node)) originals.set(node, node.data);
      node.data = "";
      target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
    }
  }
  // "Show original" may give Preact's own nodes back.
  for (const parent of parents) {
    if (entryOf(parent).standIns.size === 0) restore(parent);
  }
}

/** Takes in changes that Preact made. */
function dropStale(records: MutationRecord[]): void {
  const rewritten = records.filter(({ type }) => type === "characterData");
  for (const { target } of rewritten) {
    translated.get(target.parentNode as Node)?.originals.delete(target as Text);
  }
  for (const { type, target } of records) {
    restore(type === "childList" ? target : (target.parentNode as Node));
  }
}

function restore(parent: Node): void {
  const entry = translated.get(parent);
  if (!entry) return;
  translated.delete(parent);
  for (const node of entry.standIns) (node as ChildNode).remove();
  for (const [node, text] of entry.originals) node.data = text;
}

function entryOf(parent: Node): Translated {
  const entry = translated.get(parent) ?? { originals: new Map(), standIns: new Set() };
  translated.set(parent, entry);
  return entry;
}
