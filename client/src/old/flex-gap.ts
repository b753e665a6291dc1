// Before 84, Chromium reads the `gap` of a flex container and ignores it. This turns it into
// margins. It cannot be done in the build, where nobody knows which rules meet on an element.

type Side = "top" | "right" | "bottom" | "left";
type Item = HTMLElement | SVGElement;
interface Margin {
  item: Item;
  side: Side;
  px: number;
}

const AFTER: Record<string, Side> = {
  row: "right",
  "row-reverse": "left",
  column: "bottom",
  "column-reverse": "top",
};
const spaced = new WeakMap<Element, Side[]>();

export function polyfillFlexGap(): void {
  if (hasFlexGap()) return;
  const page = document.documentElement;
  new MutationObserver((records) => {
    const changed = new Set<Element>();
    for (const { type, target, attributeName } of records) {
      if (attributeName === "style" || !(target instanceof HTMLElement)) continue;
      changed.add(type === "childList" ? target : (target.parentElement ?? page));
    }
    const all = [...changed];
    space(all.filter((one) => !all.some((other) => other !== one && other.contains(one))));
  }).observe(page, { subtree: true, childList: true, attributes: true });
  addEventListener("resize", () => space([page]));
  document.fonts.addEventListener("loadingdone", () => space([page]));
}

function hasFlexGap(): boolean {
  const probe = document.body.appendChild(document.createElement("div"));
  probe.style.cssText = "display: flex; flex-direction: column; row-gap: 1px";
  probe.append(document.createElement("div"), document.createElement("div"));
  const { scrollHeight } = probe;
  probe.remove();
  return scrollHeight === 1;
}

// Everything is read before anything is written, because a TV lays a page out slowly.
function space(roots: Element[]): void {
  const inside = roots.flatMap((root) => [...root.querySelectorAll<Item>("*")]);
  for (const item of inside) {
    for (const side of spaced.get(item) ?? []) item.style.removeProperty(`margin-${side}`);
    spaced.delete(item);
  }
  const boxes = [...roots, ...inside].filter((box) =>
    getComputedStyle(box).display.endsWith("flex"),
  );
  const gaps = boxes.map((box) => pixels(getComputedStyle(box).columnGap));
  widen(boxes.flatMap(betweenItems));
  // For a ::before or an ::after, which has no style of its own to write to.
  boxes.forEach((box, place) => {
    (box as Item).style.setProperty("--flex-gap", `${gaps[place]}px`);
  });
  widen(boxes.flatMap(betweenLines));
}

function betweenItems(box: Element): Margin[] {
  const { flexDirection, columnGap, rowGap } = getComputedStyle(box);
  const px = pixels(flexDirection.startsWith("row") ? columnGap : rowGap);
  if (!px) return [];
  const side = AFTER[flexDirection] as Side;
  const items = itemsOf(box);
  return items.flatMap((item, place): Margin[] => {
    const next = items[place + 1];
    if (!next) return [];
    if (!(item instanceof Text)) return [{ item, side, px }];
    return next instanceof Text
      ? []
      : [{ item: next, side: side === "right" ? "left" : "top", px }];
  });
}

function betweenLines(box: Element): Margin[] {
  const { flexWrap, rowGap } = getComputedStyle(box);
  const px = pixels(rowGap);
  if (flexWrap === "nowrap" || !px) return [];
  const items = itemsOf(box).filter((item) => item instanceof HTMLElement);
  const first = items[0];
  const lineEnd = first ? first.offsetTop + first.offsetHeight : 0;
  return items
    .filter((item) => item !== first && item.offsetTop >= lineEnd - 1)
    .map((item) => ({ item, side: "top", px }));
}

/** The children that take part in the layout, in its order. */
function itemsOf(box: Element): (Item | Text)[] {
  const orderOf = (item: Node) => (item instanceof Element ? +getComputedStyle(item).order : 0);
  const items = [...box.childNodes].filter((node): node is Item | Text => {
    if (!(node instanceof Element)) return node instanceof Text && node.data.trim() !== "";
    const { display, position } = getComputedStyle(node);
    return display !== "none" && position !== "absolute" && position !== "fixed";
  });
  // Before 70, Chromium's sort does not keep equals in their order.
  return [...items].sort((a, b) => orderOf(a) - orderOf(b) || items.indexOf(a) - items.indexOf(b));
}

function widen(margins: Margin[]): void {
  // Unlike getComputedStyle, this tells a margin of `auto`, which is left alone, from a length.
  const own = margins.map(({ item, side }) =>
    String(item.computedStyleMap().get(`margin-${side}`)),
  );
  margins.forEach(({ item, side, px }, place) => {
    if (own[place] === "auto") return;
    item.style.setProperty(`margin-${side}`, `calc(${own[place]} + ${px}px)`);
    spaced.set(item, [...(spaced.get(item) ?? []), side]);
  });
}

function pixels(length: string): number {
  return Number.parseFloat(length) || 0;
}
