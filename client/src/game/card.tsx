import { Icon } from "../art/icons.tsx";
import { t, tagsOf } from "../browser/language.ts";
import type { Choosing, Guessing, Topic } from "../protocol.gen.ts";
import { inTiebreak, nameOf, namesOf, useGame } from "./game.ts";

/** With its subtitle, where the cards are in two languages. */
export function TopicWords(props: { topic: Omit<Topic, "author">; language: string }) {
  const { topic, language } = props;
  const [first, second] = tagsOf(language);
  return (
    <>
      <span class="fitted" lang={first}>
        {topic.text}
      </span>
      {topic.translation && (
        <small class="fitted" lang={second}>
          {" "}
          {topic.translation}
        </small>
      )}
    </>
  );
}

function TopicText({ topic }: { topic: Topic }) {
  const { room } = useGame();
  const author = nameOf(room, topic.author);
  return (
    <>
      <TopicWords topic={topic} language={room.settings.language} />
      {author && <small class="fitted"> {t("categories.by", { name: author })}</small>}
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
  const { redeal } = stage;
  // A word list is one category, which its card has on both sides.
  const isOne = stage.card[0].text === stage.card[1].text;
  const halves = (isOne ? ([0] as const) : ([0, 1] as const)).map((category) => {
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
      {redeal && (
        <p class="aside">{t(`redeal.${redeal.cause}`, { name: nameOf(room, redeal.leader) })}</p>
      )}
      {inTiebreak(stage) && <TieNews stage={stage} />}
      <Holder class="card" aria-label={onPick && t("choosing.categories")}>
        {halves}
        {!isOne && (
          <span class="seal">
            <Icon name="bell" />
          </span>
        )}
      </Holder>
    </>
  );
}

/** Who is tied, and what became of the last card. */
export function TieNews({ stage }: { stage: Choosing | Guessing }) {
  const { room } = useGame();
  const { tied, last_card: last } = stage;
  const areAll = room.seats.every((seat) => !seat.ranked || tied.includes(seat.id));
  const lost = last?.voted_down;
  const news = !last
    ? t(areAll ? "tiebreak.all" : "tiebreak.tied", { names: namesOf(room, tied) })
    : lost
      ? t("tiebreak.voted-down", {
          name: nameOf(room, lost.seat),
          guess: lost.text,
          answer: last.secret,
        })
      : t(last.secret ? "tiebreak.missed" : "tiebreak.missed.aloud", { answer: last.secret });
  return <p class="aside">{news}</p>;
}
