import { useChanges } from "../browser/changes.ts";
import { ignoreDoubleTaps } from "../browser/double-tap.ts";
import { keepTextFitted } from "../browser/fit-text.ts";
import { catchFallingFocus } from "../browser/focus.ts";
import { languageChanges } from "../browser/language.ts";
import { mount } from "../browser/mount.ts";
import { currentRoute, routeChanges } from "../browser/routes.ts";
import { followViewport } from "../browser/viewport.ts";
import { RefusalNotice } from "../room/notices.tsx";
import { unlockAtEveryTap } from "../sound/speaker.ts";
import { DialogNotice } from "../widgets/dialog.tsx";
import { HomeScreen } from "./front/home.tsx";
import { PartyScreen } from "./front/party.tsx";
import { RulesScreen } from "./front/rules.tsx";
import { TvCodeScreen } from "./front/tv-code.tsx";
import { RoomPage } from "./phone/page.tsx";
import { TvPage } from "./tv/page.tsx";

function App() {
  useChanges(routeChanges);
  useChanges(languageChanges);
  const route = currentRoute();
  switch (route.page) {
    case "home":
      return <HomeScreen />;
    case "party":
      return <PartyScreen />;
    case "rules":
      return <RulesScreen />;
    case "tv-code":
      return <TvCodeScreen />;
    case "room":
      return <RoomPage key={route.code} code={route.code} />;
    case "tv":
      return <TvPage key={route.code} code={route.code} hosting={route.hosting ?? false} />;
  }
}

followViewport();
keepTextFitted();
ignoreDoubleTaps();
catchFallingFocus();
unlockAtEveryTap();
mount(
  <DialogNotice.Provider value={RefusalNotice}>
    <App />
  </DialogNotice.Provider>,
);
