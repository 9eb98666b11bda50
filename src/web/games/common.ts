/** What every game needs for its first throw. Named here, it comes inside the page, a round trip sooner. */
import "../pieces/dice/hand.tsx";
import "../stage/first-window.tsx";
import "../stage/local-game.tsx";
import "../stage/moods.ts";
import "../stage/seated-player.tsx";
import "../stage/side-notes.tsx";
import "../stage/stage.tsx";
import "../ui/big-button.tsx";
