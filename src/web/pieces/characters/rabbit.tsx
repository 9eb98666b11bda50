import type { Drawing } from "./character.ts";

export const rabbit: Drawing = {
  head: (
    <>
      <path fill="#b9a2ee" d="M24 44C12 14 20 1 30 1s16 16 15 38zm31-5C54 17 60 1 70 1s18 13 6 43z" />
      <path fill="#ffc4dd" d="M30 36c-6-18-4-27 0-27s8 10 8 25zm32-2c0-15 4-25 8-25s6 9 0 27z" />
      <path fill="#d2c1fa" d="M50 30c26 0 41 20 41 38S72 95 50 95 9 86 9 68s15-38 41-38" />
      <ellipse cx="50" cy="77" rx="17" ry="13" fill="#fff" />
    </>
  ),
  front: <path fill="#e0559f" d="M45 66q5-3 10 0-2 5-5 5t-5-5" />,
};
