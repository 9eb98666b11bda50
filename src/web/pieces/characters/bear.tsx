import type { Drawing } from "./character.ts";

export const bear: Drawing = {
  head: (
    <>
      <path fill="#9a6238" d="M20 9a16 16 0 1 0 .1 0M80 9a16 16 0 1 0 .1 0" />
      <path fill="#e9bf8e" d="M20 17a8 8 0 1 0 .1 0M80 17a8 8 0 1 0 .1 0" />
      <ellipse cx="50" cy="57" rx="44" ry="38" fill="#c2864f" />
      <ellipse cx="50" cy="75" rx="20" ry="16" fill="#f7dfb8" />
    </>
  ),
  front: <path fill="#241a2e" d="M42 65q8-5 16 0-1 7-8 7t-8-7" />,
};
