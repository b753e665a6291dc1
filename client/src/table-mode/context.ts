import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { TableView } from "../protocol.gen.ts";
import type { TableStore } from "./store.ts";

export const TableContext = createContext<{ store: TableStore; view: TableView } | null>(null);

export function useTable() {
  return useContext(TableContext) as { store: TableStore; view: TableView };
}
