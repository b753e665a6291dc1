import { useState } from "preact/hooks";
import { language, t } from "../../browser/language.ts";
import { keep, recall } from "../../browser/storage.ts";
import type { Guest } from "../../net/seats.ts";
import { Select, TextField } from "../../widgets/fields.tsx";

/** Who is at the door. The name is remembered for next time; the birthday never is. */
export function useGuest() {
  const [name, setName] = useState(() => recall<string>("name") ?? "");
  const [day, setDay] = useState(0);
  const [month, setMonth] = useState(0);
  const guest: Guest = { name, birthday: day && month ? { day, month } : null };

  const nameField = (
    <TextField
      label={t("guest.name")}
      value={name}
      autocomplete="nickname"
      autocapitalize="words"
      maxLength={100}
      onInput={(text) => {
        setName(text);
        keep("name", text);
      }}
    />
  );
  const birthdayField = (
    <details>
      <summary>{t("guest.birthday")}</summary>
      <p class="hint">{t("guest.birthday.why")}</p>
      <div class="pair">
        <Select label={t("guest.day")} value={day} options={upTo(31, String)} onChange={setDay} />
        <Select
          label={t("guest.month")}
          value={month}
          options={upTo(12, monthName)}
          onChange={setMonth}
        />
      </div>
    </details>
  );
  return { guest, nameField, birthdayField };
}

function upTo(last: number, name: (n: number) => string): [number, string][] {
  return Array.from({ length: last + 1 }, (_, n) => [n, n ? name(n) : "–"]);
}

function monthName(month: number): string {
  return new Date(2000, month - 1, 15).toLocaleString(language(), { month: "long" });
}
