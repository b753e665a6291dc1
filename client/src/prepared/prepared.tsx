// The daily and challenges are a page of their own, so that a guest's phone loads none of them.
import { useChanges } from "../browser/changes.ts";
import { ignoreDoubleTaps } from "../browser/double-tap.ts";
import { keepTextFitted } from "../browser/fit-text.ts";
import { catchFallingFocus } from "../browser/focus.ts";
import { language, languageChanges } from "../browser/language.ts";
import { mount } from "../browser/mount.ts";
import { routeChanges, tidyCode, urlOf } from "../browser/routes.ts";
import { followViewport } from "../browser/viewport.ts";
import { unlockAtEveryTap } from "../sound/speaker.ts";
import { ChallengePage } from "./challenge.tsx";
import { DailyPage } from "./daily.tsx";
import { MakingPage } from "./making.tsx";

function App() {
  useChanges(routeChanges);
  useChanges(languageChanges);
  const [first, code] = location.pathname.slice(new URL(urlOf("./")).pathname.length).split("/");
  if (first === "daily") return <DailyPage key={language()} />;
  return code ? <ChallengePage key={code + location.hash} code={tidyCode(code)} /> : <MakingPage />;
}

followViewport();
keepTextFitted();
ignoreDoubleTaps();
catchFallingFocus();
unlockAtEveryTap();
mount(<App />);
