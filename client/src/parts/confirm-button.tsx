import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../language.ts";

// Safari gives a tapped button no focus to lose, so the question also lapses by itself.
const LAPSE_MS = 6000;

interface Props {
  class: string;
  disabled?: boolean;
  onConfirm: () => void;
  children: ComponentChildren;
}

/** For what one stray tap must not do: it asks first. */
export function ConfirmButton({ class: look, disabled, onConfirm, children }: Props) {
  const [asking, setAsking] = useState(false);
  useEffect(() => {
    if (!asking) return;
    const lapse = setTimeout(() => setAsking(false), LAPSE_MS);
    return () => clearTimeout(lapse);
  }, [asking]);
  const press = () => {
    setAsking(!asking);
    if (asking) onConfirm();
  };
  return (
    <button
      type="button"
      class={`button ${look} ${asking ? "danger" : ""}`}
      disabled={disabled}
      onClick={press}
      onBlur={() => setAsking(false)}
    >
      {asking ? t("confirm") : children}
    </button>
  );
}
