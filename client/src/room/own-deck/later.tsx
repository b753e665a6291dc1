import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { TroubleText } from "../../widgets/fields.tsx";

/** Draws with code that is fetched only now, so that it is no part of the first load. */
export function Later<T>(props: {
  load: () => Promise<T>;
  children: (code: T) => ComponentChildren;
}) {
  const [code, setCode] = useState<T | null>();
  useEffect(() => void props.load().then(setCode, () => setCode(null)), []);
  return code ? props.children(code) : <TroubleText trouble={code === null ? "offline" : null} />;
}
