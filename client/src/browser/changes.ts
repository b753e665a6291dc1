import { useLayoutEffect, useReducer } from "preact/hooks";

/** Lets components follow something that changes outside them. */
export class Changes {
  private readonly listeners = new Set<() => void>();

  announce(): void {
    for (const listener of this.listeners) listener();
  }

  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

export function useRedraw(): () => void {
  return useReducer<number, void>((count) => count + 1, 0)[1];
}

export function useChanges(changes: Changes): void {
  const redraw = useRedraw();
  useLayoutEffect(() => changes.listen(redraw), [changes, redraw]);
}
