/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
import { render } from "preact";
import Playtest from "../islands/playtest.tsx";

// The island starts itself, since only one of the two hosts could do that for it.
const island = document.getElementById("island")!;
island.replaceChildren();
render(<Playtest site={JSON.parse(island.dataset.site!)} />, island);
