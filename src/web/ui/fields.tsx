import type { VNode } from "preact";
import { useId, useRef } from "preact/hooks";
import { shownName } from "../../core/names.ts";
import { explain, Refusal } from "../../core/refusal.ts";
import { grouped } from "../../i18n/formats.ts";

interface TextProps {
  /** What a screen reader calls the field. It contains the caption. */
  label: string;
  caption: string;
  value: string;
  problem: string | undefined;
  /** The keypad for a number. */
  inputMode?: "numeric" | "decimal";
  onInput(value: string): void;
}

/** A text field that keeps whatever is typed, and says beside it what is wrong. */
export function TextField({ label, caption, value, problem, inputMode, onInput }: TextProps): VNode {
  const id = useId();
  const typed = useRef("");
  // A name that nobody typed follows the language.
  const shown = value === typed.current ? value : shownName(value);
  return (
    <>
      <label class={inputMode ? "field short" : "field"}>
        <span aria-hidden="true">{caption}</span>
        <input
          type="text"
          dir="auto"
          aria-label={label}
          aria-invalid={problem !== undefined}
          aria-describedby={problem && id}
          inputMode={inputMode ?? "text"}
          autocomplete="off"
          spellcheck={false}
          value={shown}
          onInput={(event) => {
            typed.current = event.currentTarget.value;
            onInput(typed.current);
          }}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      <Problem id={id} text={problem} />
    </>
  );
}

interface ChoiceProps<T> {
  label: string;
  options: readonly T[];
  value: T;
  nameOf?(option: T): string;
  onChange(value: T): void;
}

/** A few options side by side, of which one is chosen. */
export function ChoiceField<T extends string | number>({
  label,
  options,
  value,
  nameOf = (option) => grouped(Number(option)),
  onChange,
}: ChoiceProps<T>): VNode {
  const id = useId();
  return (
    <div class="choices" role="radiogroup" aria-labelledby={id}>
      <span id={id}>{label}</span>
      {options.map((option) => (
        <label key={option} class="choice">
          <input
            type="radio"
            name={id}
            value={option}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {nameOf(option)}
        </label>
      ))}
    </div>
  );
}

export function Problem({ id, text }: { id?: string; text: string | undefined }): VNode | null {
  if (!text) return null;
  return (
    <p id={id} class="problem" role="alert">
      {text}
    </p>
  );
}

/** What to show beside a field or a button, if its text or its press was refused. */
export function problemOf(outcome: unknown): string | undefined {
  return outcome instanceof Refusal ? explain(outcome) : undefined;
}
