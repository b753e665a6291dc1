import { language, t } from "../browser/language.ts";
import type { ChallengeView } from "../protocol.gen.ts";
import { Toggle } from "../widgets/fields.tsx";
import { dayOf, endOf } from "./days.ts";

type Terms = Pick<ChallengeView, "closes_at" | "hide_table">;

export function TermsFields({
  terms,
  onChange,
}: {
  terms: Terms;
  onChange: (terms: Terms) => void;
}) {
  const { closes_at, hide_table } = terms;
  return (
    <>
      <label class="field">
        <span>{t("maker.closes")}</span>
        <input
          type="date"
          max="9999-12-30"
          defaultValue={closes_at === null ? "" : dayOf(closes_at)}
          onChange={({ currentTarget: { value } }) => {
            // A year that is still being typed passes through 0002, 0020 and 0202.
            if (!value || value > "2000")
              onChange({ closes_at: value ? endOf(value) : null, hide_table });
          }}
        />
      </label>
      <Toggle
        label={t("maker.hide")}
        on={hide_table}
        onChange={(on) => onChange({ closes_at, hide_table: on })}
      />
    </>
  );
}

/** With the hour, since the reader may be in another time zone than the maker. */
export function Closing({ view: { closes_at, closed } }: { view: ChallengeView }) {
  if (closes_at === null) return null;
  const date = new Date(closes_at).toLocaleString(language(), {
    day: "numeric",
    month: "long",
    hour: "numeric",
    minute: "2-digit",
  });
  return (
    <p class="aside">
      {closed ? t("refusal.challenge_closed") : t("prepared.challenge.closes", { date })}
    </p>
  );
}
