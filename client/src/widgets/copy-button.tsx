import { useRef, useState } from "preact/hooks";
import { t } from "../browser/language.ts";

export function CopyButton({ text, label }: { text: string; label: string }) {
  const source = useRef<HTMLSpanElement>(null);
  const [copied, setCopied] = useState<string | null>(null);
  // The old way of copying is the only one that plain http allows.
  const copy = () => {
    if (source.current) getSelection()?.selectAllChildren(source.current);
    if (document.execCommand("copy")) setCopied(text);
    getSelection()?.removeAllRanges();
  };
  return (
    <>
      <button type="button" class="button small" aria-live="polite" onClick={copy}>
        {copied === text ? t("invite.copied") : label}
      </button>
      <span ref={source} class="unseen" aria-hidden="true">
        {text}
      </span>
    </>
  );
}
