import { t } from "../../browser/language.ts";
import { FrontPage, HomeLink } from "../../widgets/front-page.tsx";
import { HowToPlay } from "../../widgets/how-to-play.tsx";

export function RulesScreen() {
  return (
    <FrontPage>
      <article class="paper stack">
        <h2>{t("rules.title")}</h2>
        <HowToPlay />
      </article>
      <HomeLink />
    </FrontPage>
  );
}
