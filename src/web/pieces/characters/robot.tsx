import type { Drawing } from "./character.ts";

export const robot: Drawing = {
  ink: "#d8ff47",
  head: (
    <>
      <path stroke="#1fa5a0" stroke-width="4" d="M50 10v14" />
      <circle cx="50" cy="9" r="6" fill="#ffc83d" />
      <rect x="2" y="46" width="96" height="24" rx="7" fill="#1fa5a0" />
      <rect x="10" y="22" width="80" height="73" rx="22" fill="#45dcd3" />
      <rect x="19" y="36" width="62" height="52" rx="15" fill="#241a2e" />
      <path stroke="#c2fffa" stroke-width="3" d="M30 29h14m6 0h1" />
    </>
  ),
};
