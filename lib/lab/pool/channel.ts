// Lines of text over TCP. It uses Deno's own sockets, since Deno has crashed while closing one of
// `node:net`'s kind.

async function* linesOf(opening: Promise<Deno.TcpConn>): AsyncGenerator<string> {
  let start = "";
  for await (const text of (await opening).readable.pipeThrough(new TextDecoderStream())) {
    const lines = text.split("\n");
    lines[0] = start + lines[0];
    start = lines.pop()!;
    yield* lines;
  }
}

/** A broken connection shows where its lines are read, so a failed write need not say so too. */
const ignore = () => {};

export class Channel implements Disposable {
  /** The connection closes when they end, or when their reader stops. */
  readonly lines: AsyncGenerator<string>;
  readonly #opening: Promise<Deno.TcpConn>;
  readonly #writer: WritableStreamDefaultWriter<string>;

  constructor(opening: Promise<Deno.TcpConn>) {
    const { readable, writable } = new TextEncoderStream();
    this.lines = linesOf(opening);
    this.#opening = opening;
    this.#writer = writable.getWriter();
    opening.then(async (connection) => {
      connection.setNoDelay();
      await readable.pipeTo(connection.writable, { preventClose: true });
      await connection.closeWrite();
    }).catch(ignore);
  }

  send(...lines: string[]): void {
    this.#writer.write([...lines, ""].join("\n")).catch(ignore);
  }

  /** The other side still gets all that was sent. */
  end(): void {
    this.#writer.close().catch(ignore);
  }

  [Symbol.dispose](): void {
    this.#opening.then((connection) => connection.close()).catch(ignore);
  }
}
