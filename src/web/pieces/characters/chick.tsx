import type { Drawing } from "./character.ts";

export const chick: Drawing = {
  head: (
    <>
      <path
        fill="#f2a516"
        d="M48 24C34 18 36 6 42 9q4 2 6 7 0-14 7-13 5 2 1 14 9-9 12-3 1 7-14 10M12 58Q-2 62 3 76q6 6 14 2m71-20q14 4 9 18-6 6-14 2"
      />
      <ellipse cx="50" cy="57" rx="41" ry="38" fill="#ffd84d" />
      <path fill="#fffaf0" d="m14 76 10 6 8-5 9 11 9-3 9 3 9-11 8 5 10-6c-7 13-20 20-36 20s-29-7-36-20" />
    </>
  ),
  front: <path fill="#f2762e" d="M41 65q9-9 18 0-9 11-18 0" />,
};
