import { useState } from "preact/hooks";
import { t } from "../../browser/language.ts";
import { currentRoute } from "../../browser/routes.ts";
import { ReportDownload, ReportPages } from "../../game/report.tsx";
import { request, useReply } from "../../net/http.ts";
import { tokenFor } from "../../net/seats.ts";
import type { Report } from "../../protocol.gen.ts";
import { Button } from "../../widgets/buttons.tsx";
import { DialogButton } from "../../widgets/dialog.tsx";
import { TroubleText } from "../../widgets/fields.tsx";
import { useLiveGame } from "../live-game.ts";

/** For the host of a class. `game` is the room's current one unless given. */
export function ReportButton({ game }: { game?: number }) {
  const { room, you } = useLiveGame();
  const { marking, nicknames } = room.settings;
  if (you?.seat !== room.owner || !(marking || nicknames || room.own_deck?.word_list)) return null;
  return (
    <DialogButton class="button small" title={t("report.title")}>
      {(close) => <RoomReport game={game ?? room.earlier_games + 1} close={close} />}
    </DialogButton>
  );
}

/** The host's screen may be projected, so names stay covered until they say that it is not. */
function RoomReport({ game, close }: { game: number; close: () => void }) {
  const { session } = useLiveGame();
  const [showsNames, setShowsNames] = useState(false);
  const token = tokenFor(session.code);
  const path = (name: string) => `r/${session.code}/${name}?game=${game}`;
  const reply = useReply<Report>(path("report.json"), { token });
  async function playAgain() {
    const { trouble } = await request(path("unused-words"), { body: {}, token });
    if (trouble) session.complain(trouble);
    else close();
  }
  if (!reply?.value) return <TroubleText trouble={reply?.trouble} />;
  return (
    <>
      {!showsNames && <p class="hint">{t("report.private")}</p>}
      <ReportDownload path={path("report.xlsx")} token={token} />
      {!showsNames && currentRoute().page !== "tv" && (
        <Button onPress={() => setShowsNames(true)}>{t("report.uncover")}</Button>
      )}
      <ReportPages report={reply.value} isProjected={!showsNames} onPlayAgain={playAgain} />
    </>
  );
}
