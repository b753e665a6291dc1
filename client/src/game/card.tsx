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
    const text = <TopicText topic={stage.card[category]} />;
    return onPick ? (
      <button key={category} type="button" class="half" onClick={() => onPick(category)}>
        {text}
      </button>
    ) : (
      <p key={category} class="half">
        {text}
      </p>
    );
  });
  const seal = (
    <span class="seal">
      <Icon name="bell" />
    </span>
  );
  return (
    <>
      {stage.redealt && <p class="aside">{t("choosing.redealt")}</p>}
      {inTiebreak(stage) && (
        <p class="aside">{t("tiebreak.tied", { names: namesOf(room, stage.tied) })}</p>
      )}
      {onPick ? (
        <fieldset class="card" aria-label={t("choosing.categories")}>
          {halves}
          {seal}
        </fieldset>
      ) : (
        <div class="card">
          {halves}
          {seal}
        </div>
      )}
    </>
  );
}
