import type { Drawing } from "./character.ts";

export const owl: Drawing = {
  head: (
    <>
      <path fill="#4a9ce0" d="M12 12q0-5 5-3l19 10q14-3 28 0L83 9q5-2 5 3l5 46c0 24-19 37-43 37S7 82 7 58z" />
      <path fill="#2f78bd" d="M38 21h24L50 38z" />
      <path fill="#dff1ff" d="M50 44a20 20 0 1 0 0 22 20 20 0 1 0 0-22" />
      <path fill="#8cc6f5" d="M27 87q23-26 46 0-23 16-46 0" />
    </>
  ),
  front: <path fill="#ffc83d" d="M43 63q7-6 14 0-2 8-7 13-5-5-7-13" />,
};
