import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import {
  cardLanguages,
  language,
  packsOf,
  readingLanguages,
  setLanguage,
  t,
} from "../browser/language.ts";
import type { Trouble } from "../net/http.ts";
import type { Settings } from "../protocol.gen.ts";

type Value = string | number | null;

interface ChoiceProps<T extends Value> {
  label: string;
  value: T;
  options: (readonly [T, string])[];
  onChange: (value: T) => void;
}

export function Select<T extends Value>({ label, value, options, onChange }: ChoiceProps<T>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={String(value)}
        onChange={({ currentTarget }) => {
          const picked = options[currentTarget.selectedIndex];
          if (picked) onChange(picked[0]);
        }}
      >
        {options.map(([option, text]) => (
          <option key={option} value={String(option)}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Radio buttons in a row, for a few short options. */
export function Chips<T extends Value>({ label, value, options, onChange }: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class="chips">
      <legend>{label}</legend>
      {options.map(([option, text]) => (
        <label key={option}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          <span>{text}</span>
        </label>
      ))}
    </fieldset>
  );
}

export function Toggle(props: {
  label: string;
  hint?: string;
  on: boolean;
  onChange: (on: boolean) => void;
}) {
  return (
    <label class="toggle">
      <span>
        {props.label} {props.hint && <small class="hint">{props.hint}</small>}
      </span>
      <input
        type="checkbox"
        checked={props.on}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface TextFieldProps {
  label: string;
  value: string;
  onInput: (text: string) => void;
  class?: string;
  type?: "text" | "password";
  autocomplete?: string;
  autocapitalize?: "words" | "characters" | "none";
  maxLength?: number;
}

export function TextField({ label, onInput, type = "text", ...rest }: TextFieldProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type={type as "text"}
        autocomplete="off"
        // In lower case, Preact would set Safari's property, to which "off" is true.
        autoCorrect="off"
        spellcheck={false}
        onInput={(event) => onInput(event.currentTarget.value)}
        {...rest}
      />
    </label>
  );
}

export function CodeField(props: { value: string; onInput: (text: string) => void }) {
  return <TextField label={t("code.label")} class="code" autocapitalize="characters" {...props} />;
}

export function Form(props: { class?: string; onSubmit: () => void; children: ComponentChildren }) {
  return (
    <form
      class={props.class ?? "stack"}
      onSubmit={(event) => {
        event.preventDefault();
        props.onSubmit();
      }}
    >
      {props.children}
    </form>
  );
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

export function Alert({ children }: { children: string }) {
  return (
    <p class="trouble" role="alert" ref={bringIntoView}>
      {children}
    </p>
  );
}

export function TroubleText({ trouble }: { trouble: Trouble | null | undefined }) {
  return trouble ? <Alert>{t(`refusal.${trouble}`)}</Alert> : null;
}

export function LanguagePicker() {
  return (
    <Chips
      label={t("language.label")}
      value={language()}
      options={readingLanguages()}
      onChange={setLanguage}
    />
  );
}

export function CardLanguagePicker(props: { value: string; onChange: (choice: string) => void }) {
  return <Chips label={t("settings.language")} options={cardLanguages()} {...props} />;
}

export function ModePicker(props: Pick<ChoiceProps<Settings["mode"]>, "value" | "onChange">) {
  const options = (["bell", "no-bell", "together"] as const).map(
    (x) => [x, t(`settings.mode.${x}`)] as const,
  );
  return <Chips label={t("settings.mode")} options={options} {...props} />;
}

/** Any number of packs, but never none. Children are not offered those that have no card for them. */
export function PackPicker(props: {
  language: string;
  forChildren: boolean;
  first?: string | undefined;
  value: string[];
  onChange: (packs: string[]) => void;
}) {
  const offered = packsOf(props.language)
    .filter(([name]) => !(props.forChildren && ["work", "grown-ups"].includes(name)))
    .sort(([a], [b]) => Number(b === props.first) - Number(a === props.first));
  const known = props.value.filter((name) => offered.some(([each]) => each === name));
  const chosen = known.length > 0 ? known : ["classic"];
  if (offered.length < 2) return null;
  return (
    <fieldset class="chips packs">
      <legend>{t("settings.packs")}</legend>
      {offered.map(([name, title]) => (
        <label key={name}>
          <input
            type="checkbox"
            checked={chosen.includes(name)}
            onChange={({ currentTarget }) => {
              const rest = chosen.filter((each) => each !== name);
              // The last one stays chosen, and Preact would not put its tick back.
              currentTarget.checked ||= rest.length === 0;
              props.onChange(currentTarget.checked ? [...rest, name] : rest);
            }}
          />
          <span>{title}</span>
        </label>
      ))}
    </fieldset>
  );
}
