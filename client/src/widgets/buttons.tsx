import type { ComponentChildren, ComponentProps } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../art/icons.tsx";
import { t } from "../browser/language.ts";

// Safari gives a tapped button no focus to lose, so its question also lapses by itself.
const LAPSE_MS = 6000;

interface IconButtonProps {
  icon: ComponentProps<typeof Icon>["name"];
  label: string;
  disabled?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, ...rest }: IconButtonProps) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

export interface ButtonProps {
  class?: string;
  disabled?: boolean;
  /** For what cannot be undone: ask first. */
  confirm?: boolean;
  children: ComponentChildren;
}

export function Button(props: ButtonProps & { onPress: () => void }) {
  const [asking, setAsking] = useState(false);
  useEffect(() => {
    if (!asking) return;
    const lapse = setTimeout(() => setAsking(false), LAPSE_MS);
    return () => clearTimeout(lapse);
  }, [asking]);
  const press = () => {
    if (props.disabled) return;
    if (props.confirm && !asking) return setAsking(true);
    setAsking(false);
    props.onPress();
  };
  return (
    <button
      type="button"
      class={`button ${props.class ?? "small"} ${asking ? "danger" : ""}`}
      // A button that is truly disabled drops the focus.
      aria-disabled={props.disabled}
      onClick={press}
      onBlur={() => setAsking(false)}
    >
      {asking ? t("confirm") : props.children}
    </button>
  );
}

export function Submit({ plain, children }: { plain?: boolean; children: string }) {
  return (
    <button type="submit" class={plain ? "button" : "button primary"}>
      {children}
    </button>
  );
}
