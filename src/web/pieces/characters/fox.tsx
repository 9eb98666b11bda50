import type { Drawing } from "./character.ts";

export const fox: Drawing = {
  head: (
    <>
      <path fill="#e2622a" d="M10 48Q6 20 13 7q2-3 6-1l28 20h6L81 6q4-2 6 1 7 13 3 41z" />
      <path fill="#5b2a2a" d="M19 17l17 13-17 11q-2-13 0-24m62 0L64 30l17 11q2-13 0-24" />
      <path
        fill="#ff8c4b"
        d="M50 22c24 0 38 15 41 33l7 10C88 84 66 95 50 95S12 84 2 65l7-10c3-18 17-33 41-33"
      />
      <path fill="#fff7e6" d="M2 65q26-9 48 5 22-14 48-5C88 84 66 95 50 95S12 84 2 65" />
    </>
  ),
  front: <ellipse cx="50" cy="68" rx="5.5" ry="4" fill="#241a2e" />,
};
