import "@vscode-elements/elements/dist/vscode-button/index.js";
import { html, nothing } from "lit";

interface Action {
  /** What a screen reader says and the tooltip shows. */
  label: string;
  /** A codicon's name. Without one, the button shows `text` or the label. */
  icon?: string;
  text?: string;
  tooltip?: string;
  /** Set on a toggle. */
  pressed?: boolean;
  disabled?: boolean;
  run(): void;
}

export const icon = (name: string) => html`<span class="codicon codicon-${name}" aria-hidden="true"></span>`;

/** A quiet button, as in VS Code's toolbars. A disabled one keeps the focus, so that the keyboard keeps its place. */
export function action({ label, icon: name, text = label, tooltip = label, pressed, disabled = false, run }: Action) {
  return html`<button
    class="action ${name ? "" : "worded"}"
    aria-label=${label}
    title=${tooltip}
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${disabled}
    @click=${disabled ? nothing : () => run()}
  >${name ? icon(name) : text}</button>`;
}

export function button(label: string, run: () => void, kind: "primary" | "secondary" = "secondary") {
  return html`<vscode-button ?secondary=${kind === "secondary"} @click=${() => run()}>${label}</vscode-button>`;
}

/** What opens and closes a part of the sidebar. */
export const heading = (title: string, note = "") =>
  html`<summary>${icon("chevron-right")}${title}<span class="quiet">${note}</span></summary>`;
