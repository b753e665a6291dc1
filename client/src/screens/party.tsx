import { useEffect } from "preact/hooks";
import { t } from "../language.ts";
import { useReply } from "../net/http.ts";
import { TroubleText } from "../parts/fields.tsx";
import { FrontPage, HomeLink } from "../parts/front-page.tsx";
import type { Home } from "../protocol.gen.ts";
import { goTo } from "../routes.ts";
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
      <nav class="links">
        <HomeLink />
      </nav>
    </FrontPage>
  );
}
