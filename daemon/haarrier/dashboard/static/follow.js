// Follow mode: the lock, and choosing a person with a tap.

import { $, post } from "./page.js";

const FREE = ["idle", "returning", "stopped"];
const MEANINGS = {
  following: "Keeping the person in view.",
  "ready to start": "Ready to start.",
};

function hint({ state, choice, locked }) {
  if (!FREE.includes(state)) return "To choose someone else, stop or take over first.";
  if (choice === "sought") return "Looking for a face where you tapped…";
  if (choice === "failed") return "No face found there. Tap someone who faces the camera.";
  if (choice === "held") return locked ? "Start follows the person you chose." : "The person you chose is out of view.";
  return locked ? "Start follows the person in the box. Tap to choose another." : "Tap a person who faces the camera.";
}

export function following(stage) {
  let label = "";
  $("anyone").onclick = () => post("choice", { point: null });
  stage.onTap = async (place) => {
    stage.draw("draft", [stage.dot(place)]);
    await post("choice", { point: place.map((value, axis) => value / stage.size[axis]) });
    stage.draw("draft", []);
  };
  return {
    explain: ({ state, reason }) => MEANINGS[reason] ?? (state === "idle" ? `Cannot start: ${reason}` : reason),
    isHindered: ({ state, obeyed }) => state === "following" && !obeyed,
    facts({ range_m: range, locked }, vehicle) {
      return [...vehicle, ["Person", !locked ? "not in view" : range == null ? "in view" : `${range.toFixed(1)} m away`]];
    },
    show(status) {
      label = status.state === "following" ? "Following" : status.choice === "held" ? "Chosen" : "";
      const stop = status.flies === false ? "Stop" : "Stop and return";
      if ($("stop").textContent !== stop) $("stop").textContent = stop;
      $("hint").textContent = hint(status);
      $("anyone").hidden = status.choice === "none" || !FREE.includes(status.state);
    },
    drawBoxes(boxes) {
      const gap = 5 * stage.px; // on a phone the outline would hide the face
      stage.draw("lock", boxes.flatMap(([x, y, w, h]) => [
        stage.box([x - gap, y - gap, w + 2 * gap, h + 2 * gap]),
        stage.label([x + w / 2, y - gap], label),
      ]));
    },
  };
}
