// The maker's page: the link, who played and what they wrote.
import { useState } from "preact/hooks";
import { listOf, t } from "../browser/language.ts";
import { goTo, urlOf } from "../browser/routes.ts";
import { ReportDownload, ReportPages } from "../game/report.tsx";
import { request, type Trouble, useReply } from "../net/http.ts";
import type {
  ChallengeHome,
  ChallengeMove,
  ChallengeView,
  MakersCard,
  MakersDesk,
} from "../protocol.gen.ts";
import { Button } from "../widgets/buttons.tsx";
import { CopyButton } from "../widgets/copy-button.tsx";
import { DialogButton } from "../widgets/dialog.tsx";
import { Select, TroubleText } from "../widgets/fields.tsx";
import { type Draft, freshDraft, write } from "./kept.ts";
import { MakeOne, Page } from "./parts.tsx";
import { Ranking } from "./ranking.tsx";
import { Closing, TermsFields } from "./terms.tsx";
import type { Send } from "./use-challenge.ts";

interface Props {
  code: string;
  path: string;
  token: string;
  view: ChallengeView;
  desk: MakersDesk;
  send: Send;
}

export function Desk({ code, path, token, view, desk, send }: Props) {
  const home = useReply<ChallengeHome>("internal/challenges")?.value;
  const [trouble, setTrouble] = useState<Trouble>();
  // A teacher may be projecting the link.
  const [showsNames, setShowsNames] = useState(!view.is_word_list);
  const link = home?.base ? `${home.base}/c/${code}` : urlOf(`c/${code}`);
  const make = async (move: ChallengeMove) => setTrouble(await send(move));

  async function erase() {
    const reply = await request(`${path}/delete`, { token, body: {} });
    if (reply.trouble) return setTrouble(reply.trouble);
    write(`keys:${code}`, null);
    goTo("c", "replaceState");
  }

  function playUnusedAgain() {
    const list = {
      title: desk.cards[0]?.topic.text ?? "",
      words: desk.report.to_practise.join("\n"),
    };
    const kept = { name: view.maker, hide_table: view.hide_table };
    write<Draft>("draft", { ...freshDraft(view.language), kind: "list", ...list, ...kept });
    goTo("c");
  }

  return (
    <Page title={t("maker.yours")}>
      <section class="paper stack centred">
        <p>{t("maker.send")}</p>
        <p class="address" translate={false}>
          {link}
        </p>
        <CopyButton text={link} label={t("invite.copy")} />
        {home && home.reach !== "anywhere" && <p class="hint">{t(`maker.reach.${home.reach}`)}</p>}
        {home?.keep_days ? <p class="hint">{t("maker.kept", { count: home.keep_days })}</p> : null}
        {desk.words.length > 0 && (
          // Open at first, so that a list that was misread is seen before the link goes out.
          <details open={view.table.length === 0}>
            <summary>{t("maker.list.read", { count: desk.words.length })}</summary>
            <p class="pencil">{desk.words.join(" · ")}</p>
          </details>
        )}
      </section>
      <Closing view={view} />
      {view.table.length === 0 ? (
        <p class="waiting">{t("maker.nobody")}</p>
      ) : showsNames ? (
        <Ranking view={view} />
      ) : (
        <Button onPress={() => setShowsNames(true)}>{t("report.uncover")}</Button>
      )}
      <DialogButton class="button" title={t("maker.overrule")}>
        {() => (
          <>
            <p class="hint">{t("maker.overrule.how")}</p>
            {desk.cards.map((card, round) => (
              <Rulings key={round} {...{ card, round, showsNames, make }} />
            ))}
            <TroubleText trouble={trouble} />
          </>
        )}
      </DialogButton>
      {view.table.length > 0 && (
        <DialogButton class="button" title={t("report.title")}>
          {() => (
            <>
              <ReportDownload path={`${path}/report.xlsx`} token={token} />
              <ReportPages
                report={desk.report}
                isProjected={!showsNames}
                onPlayAgain={playUnusedAgain}
              />
            </>
          )}
        </DialogButton>
      )}
      <DialogButton class="button outline" title={t("maker.manage")}>
        {() => (
          <>
            <TermsFields terms={view} onChange={(terms) => make({ type: "terms", ...terms })} />
            <CopyButton text={`${link}#key=${token}`} label={t("maker.key")} />
            <p class="hint">{t("maker.key.what")}</p>
            <div class="buttons">
              {(showsNames ? view.table : []).map(({ player, name }) => (
                <Button key={player} confirm onPress={() => make({ type: "remove", player })}>
                  {t("maker.remove", { name })}
                </Button>
              ))}
            </div>
            <Button confirm onPress={erase}>
              {t("maker.delete")}
            </Button>
            <TroubleText trouble={trouble} />
          </>
        )}
      </DialogButton>
      <MakeOne label={t("home.challenge")} />
    </Page>
  );
}

function Rulings(props: {
  card: MakersCard;
  round: number;
  showsNames: boolean;
  make: (move: ChallengeMove) => void;
}) {
  const { card, round, showsNames, make } = props;
  const options: [number | null, string][] = [
    [null, t("maker.counts.not")],
    ...card.sheet.map((answer, at): [number, string] => [at, t("maker.counts", { answer })]),
  ];
  return (
    <section class="stack rulings">
      <h3>{card.topic.text}</h3>
      <p class="pencil sheet">{card.sheet.join(" · ")}</p>
      <ul class="rows">
        {card.written.map(({ text, writers, counts_as }) => (
          <li key={text}>
            <div>
              <bdi class="pencil" translate={false}>
                {text}
              </bdi>{" "}
              {showsNames && <span class="hint">{listOf(writers)}</span>}
            </div>
            {card.sheet.includes(text) && card.sheet[counts_as ?? -1] === text ? (
              <span class="tag yes">{t("report.counted")}</span>
            ) : (
              <Select
                label={t("quoted", { text })}
                value={counts_as}
                options={options}
                onChange={(at) => make({ type: "overrule", round, answer: text, counts_as: at })}
              />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
