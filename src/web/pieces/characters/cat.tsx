import type { Drawing } from "./character.ts";

export const cat: Drawing = {
  head: (
    <>
      <path fill="#e0559f" d="M11 50 12 12q1-6 6-3l26 19h12L82 9q5-3 6 3l1 38z" />
      <path fill="#ffd0e6" d="m20 20 14 11-14 9zm60 0L66 31l14 9z" />
      <ellipse cx="50" cy="59" rx="44" ry="36" fill="#ff86c2" />
      <path stroke="#e0559f" stroke-width="4" d="M50 26v11m-10-10 1 7m19-7-1 7" />
      <ellipse cx="50" cy="76" rx="18" ry="13" fill="#ffe3f0" />
    </>
  ),
  front: (
    <path
      fill="#241a2e"
      stroke="#241a2e"
      stroke-width="1.8"
      d="M47 66h6l-3 3zM2 64l16 3M3 76l15-3m80-9-16 3m15 9-15-3"
    />
  ),
};
