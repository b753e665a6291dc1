import { useEffect, useState } from "preact/hooks";
import { t } from "../browser/language.ts";

const PATIENCE_MS = 10_000;

/** Goes beside "Connecting…". Once that has lasted, it says what to try. */
export function ConnectionHelp() {
  const [isDue, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!isDue) return null;
  return (
    <p class="trouble" role="alert">
      {t("connecting.help")}
    </p>
  );
}
