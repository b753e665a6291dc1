import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { fitText } from "../../browser/fit-text.ts";

const WIDTHS = [1, 1.06, 1.12, 1.2, 1.3, 1.45, 1.6];

/** Nobody can scroll a TV, so whatever is too tall for it is laid out wider and shrunk to fit. */
export function Fit({ children }: { children: ComponentChildren }) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const outer = frame.current as HTMLElement;
    const inner = outer.firstElementChild as HTMLElement;
    const room = () => outer.clientHeight / inner.offsetHeight;
    const shrink = () => {
      inner.style.transform = `scale(${Math.min(room(), outer.clientWidth / inner.offsetWidth)})`;
    };
    const widen = () => {
      for (const width of WIDTHS) {
        inner.style.width = `${width * 100}%`;
        fitText();
        if (room() >= 1 / width) break;
      }
      shrink();
    };
    let waiting = 0;
    const observer = new ResizeObserver(() => {
      shrink();
      // An observer may not resize what it observes.
      cancelAnimationFrame(waiting);
      waiting = requestAnimationFrame(widen);
    });
    observer.observe(outer);
    observer.observe(inner);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(waiting);
    };
  }, []);
  return (
    <div ref={frame} class="fit">
      <div class="stage">{children}</div>
    </div>
  );
}
