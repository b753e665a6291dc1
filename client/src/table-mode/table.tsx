// Table mode is a page of its own, so that a guest's phone loads none of it.
import { useChanges } from "../browser/changes.ts";
import { ignoreDoubleTaps } from "../browser/double-tap.ts";
import { keepTextFitted } from "../browser/fit-text.ts";
import { languageChanges, t } from "../browser/language.ts";
import { mount } from "../browser/mount.ts";
import { followViewport } from "../browser/viewport.ts";
import { unlockAtEveryTap } from "../sound/speaker.ts";
import { Button } from "../widgets/buttons.tsx";
import { Alert, TroubleText } from "../widgets/fields.tsx";
import { FrontPage } from "../widgets/front-page.tsx";
import { HomeAnchor, Reconnecting } from "./controls.tsx";
import { Frame } from "./frame.tsx";
import { SetupScreen } from "./setup.tsx";
import { TableStore } from "./store.ts";

function TablePage({ store }: { store: TableStore }) {
  useChanges(store.changes);
  useChanges(languageChanges);
  const { saved, reply, trouble } = store;
  const isNewer = trouble === "game_too_new";
  if (!isNewer && (saved.setup || !saved.game)) return <SetupScreen store={store} />;
  if (!isNewer && reply) return <Frame store={store} view={reply.view} />;
  return (
    <FrontPage>
      <Reconnecting store={store} />
      {isNewer && <TroubleText trouble={trouble} />}
      {trouble && !isNewer && (
        <>
          <Alert>{t("table.unreadable")}</Alert>
          <Button confirm class="outline" onPress={() => store.discard()}>
            {t("table.discard")}
          </Button>
        </>
      )}
      <HomeAnchor />
    </FrontPage>
  );
}

followViewport();
keepTextFitted();
ignoreDoubleTaps();
unlockAtEveryTap();
mount(<TablePage store={new TableStore()} />);
