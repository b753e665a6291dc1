import { signed, t } from "../browser/language.ts";
import type { Settings } from "../protocol.gen.ts";

const POINTS = [
  ["ringer", 2],
  ["match", 1],
  ["dead-ringer", 3],
  ["false-ring", -1],
  ["leader", 1],
  ["leader-bonus", 3],
] as const;
const EXAMPLE = [
  ["leader", 6],
  ["first", 2],
  ["second", 2],
  ["third", 8],
] as const;

/** A round in three steps. */
export function InBrief({ mode }: { mode: Settings["mode"] }) {
  return (
    <ol class="steps">
      {([1, 2, 3] as const).map((step) => (
        <li key={step}>{t(`rules.${mode}.${step}`)}</li>
      ))}
    </ol>
  );
}

export function HowToPlay() {
  return (
    <div class="stack rules">
      <p>{t("rules.aim")}</p>
      <InBrief mode="bell" />
      <h3>{t("rules.points")}</h3>
      <ul class="rows">
        {POINTS.map(([kind, points]) => (
          <li key={kind}>
            <div>{t(`rules.points.${kind}`)}</div>
            <b class="points">{signed(points)}</b>
          </li>
        ))}
      </ul>
      <h3>{t("rules.example")}</h3>
      <p>{t("rules.example.intro")}</p>
      <ul class="rows">
        {EXAMPLE.map(([who, points]) => (
          <li key={who}>
            <div>
              <p class="pencil">{t(`rules.example.${who}`)}</p>
              <p class="hint">{t(`rules.example.${who}.why`)}</p>
            </div>
            <b class="points">{signed(points)}</b>
          </li>
        ))}
      </ul>
      {(["fair", "close", "end"] as const).map((topic) => (
        <section key={topic}>
          <h3>{t(`rules.${topic}`)}</h3>
          <p>{t(`rules.${topic}.text`)}</p>
        </section>
      ))}
      <h3>{t("settings.mode.no-bell")}</h3>
      <InBrief mode="no-bell" />
      <h3>{t("settings.mode.together")}</h3>
      <InBrief mode="together" />
    </div>
  );
}
