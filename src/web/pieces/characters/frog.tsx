import type { Drawing } from "./character.ts";

export const frog: Drawing = {
  head: (
    <>
      <path
        fill="#6cc24a"
        d="M14 50a19 24 0 1 1 35-14h2a19 24 0 1 1 35 14q11 8 11 20c0 17-22 25-47 25S3 87 3 70q0-12 11-20"
      />
      <path fill="#d9f2a3" d="M8 80q42-14 84 0c-8 11-25 15-42 15S16 91 8 80" />
      <path fill="#fff" d="M33 29a12 16 0 1 0 .1 0m34 0a12 16 0 1 0 .1 0" transform="translate(0 4)" />
    </>
  ),
  front: <path stroke="#2f7426" stroke-width="2.5" d="M47 66h0m6 0h0" />,
};
