// Serves the route from a real Fresh app. It needs JSR, so deno.json keeps it out of everything
// else.

import { App } from "jsr:@fresh/core@^2.3.3";
import { Command } from "commander";
import { InputError } from "../input_error.ts";
import { assetResponse, buildAssets } from "./assets.ts";
import Page, { handler, type Site } from "./routes/index.tsx";

const command = new Command("deno task fresh").option("--port <N>", "the port to serve", "8000");
const port = Number(command.parse().opts().port);
if (!Number.isInteger(port) || port < 1 || port > 65_535) {
  command.error("error: --port takes a whole number from 1 to 65535.", { exitCode: 2 });
}

const assets = await buildAssets();

await new App()
  // Not `onError`, which also gets every 404, and with no error to pass on.
  .use((context) =>
    context.next().catch((error) => {
      if (!(error instanceof InputError)) throw error;
      return new Response(error.message, { status: 500 });
    })
  )
  .route("/", { handler, component: ({ data }) => Page({ data: data as Site }) })
  .get("/assets/:name", ({ params }) => assetResponse(assets, params.name))
  .listen({ hostname: "127.0.0.1", port });
