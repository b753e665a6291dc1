import { Icon } from "../art/icons.tsx";
import { t, tagsOf } from "../browser/language.ts";
import type { Choosing, Topic } from "../protocol.gen.ts";
import { inTiebreak, namesOf, useGame } from "./game.ts";

function TopicText({ topic }: { topic: Topic }) {
  const [first, second] = tagsOf(useGame().room.settings.language);
  return (
    <>
      <span lang={first}>{topic.text}</span>
      {topic.translation && <small lang={second}> {topic.translation}</small>}
    </>
  );
}

/** The half of the card that was chosen. */
export function Category({ topic }: { topic: Topic }) {
  return (
    <h2 class="category">
      <TopicText topic={topic} />
    </h2>
  );
}

/** A whole card. With `onPick`, its halves are buttons. */
export function Card({ stage, onPick }: { stage: Choosing; onPick?: (category: 0 | 1) => void }) {
  const { room } = useGame();
  const halves = ([0, 1] as const).map((category) => {
    const Half = onPick ? "button" : "p";
    const press = onPick && { type: "button" as const, onClick: () => onPick(category) };
    return (
      <Half key={category} class="half" {...press}>
        <TopicText topic={stage.card[category]} />
      </Half>
    );
  });
  const Holder = onPick ? "fieldset" : "div";
  return (
    <>
      {stage.redealt && <p class="aside">{t("choosing.redealt")}</p>}
      {inTiebreak(stage) && (
        <p class="aside">{t("tiebreak.tied", { names: namesOf(room, stage.tied) })}</p>
      )}
      <Holder class="card" aria-label={onPick && t("choosing.categories")}>
        {halves}
        <span class="seal">
          <Icon name="bell" />
        </span>
      </Holder>
    </>
  );
}
