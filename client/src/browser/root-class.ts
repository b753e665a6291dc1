import { useLayoutEffect } from "preact/hooks";

/** Puts a class on <html>, which is where the size of a rem is set. */
export function useRootClass(name: string, on: boolean): void {
  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    classList.toggle(name, on);
    return () => classList.remove(name);
  }, [name, on]);
}
