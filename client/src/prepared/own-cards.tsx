// The maker answers categories, one at a time and with no timer.
import { useEffect, useRef, useState } from "preact/hooks";
import { isolated, t } from "../browser/language.ts";
import { type Trouble, useReply } from "../net/http.ts";
import type { PreparedTopic } from "../protocol.gen.ts";
import { Button } from "../widgets/buttons.tsx";
import { DialogButton } from "../widgets/dialog.tsx";
import { CardLanguagePicker, PackPicker, TextField, TroubleText } from "../widgets/fields.tsx";
import { Answers, BLANK, repeats } from "./answers.tsx";
import type { Card, Draft } from "./kept.ts";
import { Category, Waiting } from "./parts.tsx";

export const FEWEST = 3;
const MOST = 5;
export const LONGEST_CATEGORY = 80;
const OWN_CARD: Card = { text: "", translation: "", answers: BLANK, isOwn: true };

function scrollToTop(element: HTMLElement | null): void {
  element?.scrollIntoView();
}

export function OwnCards({
  draft,
  change,
}: {
  draft: Draft;
  change: (changes: Partial<Draft>) => void;
}) {
  const { cards, card, language, packs } = draft;
  const reply = useReply<PreparedTopic[]>(
    `internal/challenge-cards?language=${language}&packs=${packs}`,
  );
  const dealt = useRef(0);
  const [trouble, setTrouble] = useState<Trouble>();
  const named = (text: string) => text.split("{leader}").join(isolated(draft.name.trim() || "…"));

  function nextCard(answered: Card[]): Card {
    const pile = reply?.value?.filter(({ text }) => !answered.some((each) => each.text === text));
    const topic = pile?.[dealt.current++ % pile.length];
    return topic ? { ...topic, answers: BLANK, isOwn: false } : OWN_CARD;
  }
  function deal(): void {
    change({ card: nextCard(cards) });
    setTrouble(undefined);
  }
  const needsCard = !card && cards.length < FEWEST;
  useEffect(() => {
    if (needsCard && reply?.value) deal();
  }, [needsCard, reply]);
  const pile = useRef(reply);
  useEffect(() => {
    // Other packs were chosen.
    if (pile.current?.value && reply?.value && card && !card.isOwn && !card.answers.some(Boolean))
      deal();
    pile.current = reply;
  }, [reply]);

  function finish(done: Card) {
    if (!done.text.trim()) return setTrouble("category_length");
    if (done.answers.some((text, box) => !text.trim() || repeats(done.answers, box)))
      return setTrouble("sheet_incomplete");
    setTrouble(undefined);
    const all = [...cards, done];
    // In one change, so that the keyboard stays up for the next card.
    change({ cards: all, card: all.length < FEWEST ? nextCard(all) : null });
  }

  function reopen(done: Card) {
    const unfinished = card?.answers.every(Boolean) && card.text ? [card] : [];
    change({ cards: [...cards.filter((each) => each !== done), ...unfinished], card: done });
  }

  return (
    <>
      {cards.length > 0 && (
        <ol class="paper rows">
          {cards.map((done, index) => (
            <li key={index}>
              <div>
                <p>{named(done.text)}</p>
                <p class="pencil">{done.answers.join(" · ")}</p>
              </div>
              <Button onPress={() => reopen(done)}>{t("maker.change")}</Button>
            </li>
          ))}
        </ol>
      )}
      {needsCard && <Waiting trouble={reply?.trouble} />}
      {card && (
        <section key={cards.length} class="stack" ref={cards.length > 0 ? scrollToTop : null}>
          <p class="heading">{t("maker.number", { number: cards.length + 1 })}</p>
          {card.isOwn ? (
            <div class="paper">
              <TextField
                label={t("maker.category")}
                maxLength={LONGEST_CATEGORY}
                value={card.text}
                onInput={(text) => change({ card: { ...card, text } })}
              />
            </div>
          ) : (
            <Category
              topic={{ text: named(card.text), translation: named(card.translation) }}
              language={language}
            />
          )}
          <Answers
            takesFocus={cards.length > 0 && !card.isOwn}
            answers={card.answers}
            onChange={(answers) => change({ card: { ...card, answers } })}
            onDone={() => finish(card)}
          />
          <TroubleText trouble={trouble} />
          <Button class="primary" onPress={() => finish(card)}>
            {t("writing.done")}
          </Button>
          <div class="buttons">
            <Button class="small outline" onPress={deal}>
              {t("maker.another")}
            </Button>
            {!card.isOwn && (
              <Button
                class="small outline"
                onPress={() => change({ card: { ...OWN_CARD, answers: card.answers } })}
              >
                {t("maker.write")}
              </Button>
            )}
            <DialogButton class="button small outline" title={t("maker.cards")}>
              {() => (
                <>
                  <CardLanguagePicker
                    value={language}
                    onChange={(language) => change({ language })}
                  />
                  <PackPicker
                    language={language}
                    forChildren={false}
                    first="about-us"
                    value={packs}
                    onChange={(packs) => change({ packs })}
                  />
                </>
              )}
            </DialogButton>
          </div>
          {cards.length >= FEWEST && (
            <Button class="small outline" onPress={() => change({ card: null })}>
              {t("maker.cancel")}
            </Button>
          )}
        </section>
      )}
      {!card && !needsCard && cards.length < MOST && (
        <Button class="outline" onPress={deal}>
          {t("maker.add")}
        </Button>
      )}
    </>
  );
}
