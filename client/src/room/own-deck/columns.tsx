import { useId } from "preact/hooks";
import { t } from "../../browser/language.ts";
import type { Grid } from "../../protocol.gen.ts";
import { Toggle } from "../../widgets/fields.tsx";
import type { Asked } from "./upload.ts";

type ColumnUse = Grid["columns"][number];

/** The top of a file's table, with what each column was taken for. A tap changes it. */
export function Columns(props: {
  table: Grid;
  words: boolean;
  onChange: (choice: Pick<Asked, "columns" | "header">) => void;
}) {
  const { words, onChange } = props;
  const { header, rows, columns } = props.table;
  const id = useId();
  const roles: ColumnUse[] = words ? ["answers", "skip"] : ["category", "answers", "skip"];
  function choose(column: number, role: ColumnUse) {
    // Only one column holds the categories, so the two change places.
    const before = columns[column] ?? "skip";
    const other = (held: ColumnUse) => (role === "category" && held === role ? before : held);
    onChange({ columns: columns.map((held, at) => (at === column ? role : other(held))) });
  }
  const line = (cells: string[]) =>
    columns.map((role, at) => (
      <td key={at} data-role={role}>
        <bdi>{cells[at]}</bdi>
      </td>
    ));
  return (
    <>
      <div class="deck-list deck-columns">
        <table aria-label={t("deck.columns")}>
          <thead>
            <tr>
              {columns.map((held, at) => (
                <th key={at} scope="col">
                  <fieldset class="chips" aria-label={t("deck.column", { number: at + 1 })}>
                    {roles.map((role) => (
                      <label key={role}>
                        <input
                          type="radio"
                          name={`${id}-${at}`}
                          checked={role === held}
                          onChange={() => choose(at, role)}
                        />
                        <span>{t(words && role !== "skip" ? "deck.words" : `deck.${role}`)}</span>
                      </label>
                    ))}
                  </fieldset>
                </th>
              ))}
            </tr>
            {header.length > 0 && <tr>{line(header)}</tr>}
          </thead>
          <tbody>
            {rows.map((cells, at) => (
              <tr key={at}>{line(cells)}</tr>
            ))}
          </tbody>
        </table>
      </div>
      <Toggle
        label={t("deck.header")}
        on={header.length > 0}
        onChange={(header) => onChange({ header })}
      />
    </>
  );
}
