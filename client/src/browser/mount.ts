import { type ComponentChild, render } from "preact";
import { surviveTranslation } from "./translation.ts";

export function mount(app: ComponentChild): void {
  const root = document.getElementById("app");
  // old/gate.js takes it away from a browser that is too old.
  if (!root) return;
  render(app, root);
  surviveTranslation(root);
}
