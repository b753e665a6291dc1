import { type ComponentChildren, createContext, type FunctionComponent } from "preact";
import { useContext, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../browser/language.ts";
import { IconButton } from "./buttons.tsx";

/** A dialog covers the page's notices, so it shows this one itself. */
export const DialogNotice = createContext<FunctionComponent | null>(null);

interface Props {
  title: string;
  class: string;
  /** A picture to show on the button in place of the title. */
  face?: ComponentChildren;
  /** Each new step given here closes it, because the player is needed. */
  givesWayTo?: number | undefined;
  children: (close: () => void) => ComponentChildren;
}

/** A button that opens a sheet of paper over the game. */
export function DialogButton({ title, class: look, face, givesWayTo, children }: Props) {
  const [open, setOpen] = useState(false);
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const Notice = useContext(DialogNotice);
  const close = () => dialog.current?.close();
  useLayoutEffect(() => {
    if (open) dialog.current?.showModal();
  }, [open]);
  useLayoutEffect(() => {
    if (givesWayTo !== undefined) close();
  }, [givesWayTo]);
  return (
    <>
      <button
        type="button"
        class={look}
        aria-haspopup="dialog"
        aria-label={face ? title : undefined}
        title={face ? title : undefined}
        onClick={() => setOpen(true)}
      >
        {face ?? title}
      </button>
      {open && (
        <dialog ref={dialog} class="paper" aria-labelledby={heading} onClose={() => setOpen(false)}>
          <div class="dialog-title">
            <h2 id={heading}>{title}</h2>
            <IconButton icon="close" label={t("close")} onClick={close} />
          </div>
          <div class="stack">{children(close)}</div>
          {Notice && <Notice />}
        </dialog>
      )}
    </>
  );
}
