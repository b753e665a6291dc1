// Table mode is a page of its own, so that a guest's phone loads none of it.
import languages from "all-languages";
import { render } from "preact";
import tableTexts from "table-languages";
import { useChanges } from "../changes.ts";
import { ignoreDoubleTaps } from "../double-tap.ts";
import { languageChanges, t } from "../language.ts";
import { Button } from "../parts/buttons.tsx";
import { TroubleText } from "../parts/fields.tsx";
import { FrontPage } from "../parts/front-page.tsx";
import { unlockAtEveryTap } from "../staging/speaker.ts";
import { followViewport } from "../viewport.ts";
import { HomeAnchor, Reconnecting } from "./controls.tsx";
import { Frame } from "./frame.tsx";
import { Keeper } from "./keeper.ts";
import { SetupScreen } from "./setup.tsx";

function TablePage({ keeper }: { keeper: Keeper }) {
  useChanges(keeper.changes);
  useChanges(languageChanges);
  const { kept, reply, trouble } = keeper;
  const isNewer = trouble === "game_too_new";
  if (!isNewer && (kept.setup || !kept.game)) return <SetupScreen keeper={keeper} />;
  if (!isNewer && reply) return <Frame keeper={keeper} view={reply.view} />;
  return (
    <FrontPage>
      <Reconnecting keeper={keeper} />
      {isNewer && <TroubleText trouble={trouble} />}
      {trouble && !isNewer && (
        <>
          <p class="trouble" role="alert">
            {t("table.unreadable")}
          </p>
          <Button confirm class="outline" onPress={() => keeper.discard()}>
            {t("table.discard")}
          </Button>
        </>
      )}
      <HomeAnchor />
    </FrontPage>
  );
}

for (const [tag, texts] of Object.entries(languages)) Object.assign(texts, tableTexts[tag]);
followViewport();
ignoreDoubleTaps();
unlockAtEveryTap();
render(<TablePage keeper={new Keeper()} />, document.getElementById("app") as HTMLElement);
