import type { ComponentChildren } from "preact";
import { t } from "../../browser/language.ts";
import type { Trouble } from "../../net/http.ts";
import { ConnectionHelp } from "../../widgets/connection-help.tsx";
import { FrontPage, Link } from "../../widgets/front-page.tsx";

/** Why this room cannot be entered, and the ways on. */
export function DeadEnd({ trouble, children }: { trouble: Trouble; children?: ComponentChildren }) {
  return (
    <FrontPage>
      <section class="paper stack centred">
        <p class="lead" role="alert">
          {t(`refusal.${trouble}`)}
        </p>
        {children}
        <Link to="./" class="button">
          {t("home.link")}
        </Link>
      </section>
    </FrontPage>
  );
}

export function Connecting() {
  return (
    <FrontPage>
      <p class="waiting" role="status">
        {t("connecting")}
      </p>
      <ConnectionHelp />
    </FrontPage>
  );
}
