// A teacher's report, of a game or of a challenge.
import { useState } from "preact/hooks";
import { Icon } from "../art/icons.tsx";
import { language, t } from "../browser/language.ts";
import { saveFile } from "../browser/save-file.ts";
import { request, type Trouble } from "../net/http.ts";
import type { MarkedAnswer, Pupil, Report } from "../protocol.gen.ts";
import { Button } from "../widgets/buttons.tsx";
import { TroubleText } from "../widgets/fields.tsx";
import { TeamTag } from "./teams.tsx";

export function ReportDownload({ path, token }: { path: string; token: string | null }) {
  const [trouble, setTrouble] = useState<Trouble>();
  async function save() {
    const asked = `${path}${path.includes("?") ? "&" : "?"}language=${language()}`;
    const reply = await request(asked, { token, read: (response) => response.blob() });
    setTrouble(reply.trouble);
    if (reply.value) saveFile("dead-ringer-report.xlsx", reply.value);
  }
  return (
    <>
      <Button onPress={save}>
        <Icon name="download" />
        {t("report.download")}
      </Button>
      <TroubleText trouble={trouble} />
    </>
  );
}

/** A projected one has only the listed words: no names, and nothing that a pupil made up. */
export function ReportPages(props: {
  report: Report;
  isProjected?: boolean;
  onPlayAgain: () => void;
}) {
  const { report, isProjected, onPlayAgain } = props;
  const words = report.words.filter(({ listed }) => listed || !isProjected);
  return (
    <div class="stack report">
      {report.unused.length > 0 && (
        <section class="stack">
          <h3>{t("report.unused")}</h3>
          <p class="pencil">{report.unused.join(" · ")}</p>
          <Button onPress={onPlayAgain}>{t("report.again")}</Button>
        </section>
      )}
      {!isProjected && (
        <section>
          <h3>{t("report.pupils")}</h3>
          {report.pupils.map((pupil, index) => (
            <PupilsWork key={index} pupil={pupil} />
          ))}
        </section>
      )}
      {words.length > 0 && (
        <table>
          <caption>
            <h3>{t("report.words")}</h3>
          </caption>
          <thead>
            <tr>
              <th scope="col">{t("report.word")}</th>
              <th scope="col">{t("report.uses")}</th>
              <th scope="col">{t("report.misspellings")}</th>
            </tr>
          </thead>
          <tbody>
            {words.map(({ word, uses, misspellings, off_list }) => (
              <tr key={word}>
                <th scope="row">
                  <bdi>{word}</bdi> {off_list && <span class="hint">{t("report.off-list")}</span>}
                </th>
                <td>{uses}</td>
                <td>{misspellings.join(", ")}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}

function PupilsWork({ pupil }: { pupil: Pupil }) {
  return (
    <details>
      <summary>
        <bdi>{pupil.name}</bdi> <span class="hint">{pupil.nickname}</span>{" "}
        <TeamTag team={pupil.team} /> <b>{t("points", { count: pupil.points })}</b>
      </summary>
      <ol>
        {pupil.sheets.map(({ round, category, answers }) => (
          <li key={round}>
            <span class="hint">
              {round}. {category}
            </span>
            <ul>
              {answers.map((answer) => (
                <Answer key={answer.text} answer={answer} />
              ))}
            </ul>
          </li>
        ))}
      </ol>
    </details>
  );
}

function Answer({ answer: { text, counted, spelling, off_list } }: { answer: MarkedAnswer }) {
  const notes = [spelling && `→ ${spelling}`, off_list && t("report.off-list")];
  return (
    <li>
      <span class={counted ? "tag yes" : "tag"}>
        {t(counted ? "report.counted" : "report.not-counted")}
      </span>{" "}
      <bdi class="pencil">{text}</bdi> <span class="hint">{notes.filter(Boolean).join(" · ")}</span>
    </li>
  );
}
