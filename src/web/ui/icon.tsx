import type { VNode } from "preact";

const SPEAKER = "M4 10v4h3l5 4V6l-5 4z";
const PATHS = {
  back: "m14 6-6 6 6 6",
  menu: "M5 7h14M5 12h14M5 17h14",
  rules: "M8.5 9a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.2-1.5 2.3m0 4v0",
  sound: `${SPEAKER}M16 9.5a4 4 0 0 1 0 5m2.5-8a8 8 0 0 1 0 11`,
  muted: `${SPEAKER}m12-.5 5 5m0-5-5 5`,
  pencil: "m5 19 1-4L16 5l3 3L9 18z",
  zoom: "M16 10.5a5.5 5.5 0 1 1-11 0 5.5 5.5 0 0 1 11 0m-1.5 4L20 20",
  lock: "M6 11h12v8H6zm3 0V8a3 3 0 0 1 6 0v3",
};

export function Icon({ name }: { name: keyof typeof PATHS }): VNode {
  return (
    <svg class="icon" data-icon={name} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
