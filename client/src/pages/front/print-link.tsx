import { t } from "../../browser/language.ts";
import { Later } from "../../room/own-deck/later.tsx";
import { DialogButton } from "../../widgets/dialog.tsx";

/** The way to the game on paper. */
export function PrintLink() {
  return (
    <DialogButton title={t("print.title")} class="link">
      {() => (
        <Later load={() => import("../../room/own-deck/panel.tsx")}>
          {({ PrintChoices }) => <PrintChoices />}
        </Later>
      )}
    </DialogButton>
  );
}
