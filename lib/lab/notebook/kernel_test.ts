import assert from "node:assert/strict";
import { Kernel } from "./kernel.ts";

Deno.test("no socket of a kernel is garbage-collected, at which an older Deno would panic", async () => {
  const script = `
    import { Socket } from "zeromq";
    import { Kernel } from "./kernel.ts";
    const sockets = [], { connect } = Socket.prototype;
    for (const kind of ["Dealer", "Subscriber"]) {
      Object.defineProperty((await import("zeromq"))[kind].prototype, "connect", {
        value(address) {
          sockets.push(new WeakRef(this));
          connect.call(this, address);
        },
      });
    }
    await Kernel.start(".", {}, new AbortController().signal)
      .then((kernel) => kernel[Symbol.asyncDispose]());
    for (let i = 0; i < 3; i++) await new Promise((done) => setTimeout(done, 30)).then(() => gc());
    console.log(sockets.map((socket) => socket.deref()?.closed).join());`;
  const { stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["eval", "--v8-flags=--expose-gc", script],
    cwd: import.meta.dirname,
  }).output();
  assert.equal(await new Blob([stdout, stderr]).text(), "true,true\n");
});

Deno.test("a kernel starts on other ports if one of its own was taken meanwhile", async () => {
  const { listen } = Deno, taken = listen({ hostname: "127.0.0.1", port: 0 });
  Deno.listen = () => (Deno.listen = listen, { addr: taken.addr, close() {} });
  try {
    await using kernel = await Kernel.start(Deno.cwd(), {}, new AbortController().signal);
    assert.equal(await kernel.evaluate("6 * 7"), 42);
  } finally {
    taken.close();
  }
});
