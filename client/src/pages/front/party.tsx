import { useEffect } from "preact/hooks";
import { t } from "../../browser/language.ts";
import { goTo } from "../../browser/routes.ts";
import { useReply } from "../../net/http.ts";
import type { Home } from "../../protocol.gen.ts";
import { TroubleText } from "../../widgets/fields.tsx";
import { FrontPage, HomeLink } from "../../widgets/front-page.tsx";
import { Connecting } from "./dead-end.tsx";
import { tonightsRoom } from "./own-games.tsx";

/** /join, where the terminal's QR code leads: on to the party's room, once there is one. */
export function PartyScreen() {
  const reply = useReply<Home>("home", { poll: true });
  const code = reply?.value?.party?.code;
  const own = reply && tonightsRoom();
  useEffect(() => {
    if (own) goTo(own === code ? `r/${own}` : "./", "replaceState");
    else if (code) goTo(`r/${code}`, "replaceState");
  }, [own, code]);
  if (!reply || code || own) return <Connecting />;
  return (
    <FrontPage>
      <section class="paper stack centred">
        <h2>{t("party.title")}</h2>
        <p>{t("party.wait")}</p>
        <TroubleText trouble={reply.trouble} />
      </section>
      <HomeLink />
    </FrontPage>
  );
}
