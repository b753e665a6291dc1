import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Nobody can scroll a TV, so whatever is too tall for it is shrunk to fit. */
export function Fit({ children }: { children: ComponentChildren }) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const outer = frame.current as HTMLElement;
    const inner = outer.firstElementChild as HTMLElement;
    const observer = new ResizeObserver(() => {
      inner.style.transform = `scale(${Math.min(outer.clientHeight / inner.offsetHeight, 1)})`;
    });
    observer.observe(outer);
    observer.observe(inner);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={frame} class="fit">
      <div class="stage">{children}</div>
    </div>
  );
}
