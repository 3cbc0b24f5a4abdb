import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import { BOTS, DEFAULT_SETTINGS } from "../../../dice/mod.ts";
import { diceGame } from "../../../trials/mod.ts";
import { inLab } from "../../project.ts";
import { TestLab } from "../../testing/test_lab.ts";
import { freePort, skipsRedis, TestRedis } from "../../testing/test_redis.ts";
import { playJobs } from "../jobs.ts";
import { parseAddress, PASSWORD_VARIABLE, takePassword, workerAdvice } from "./address.ts";
import { BOARD, RedisConnection } from "./redis.ts";
import { findProgram } from "./program.ts";

/** The limit is there only so that a fault fails the test, and does not hang it. */
async function until(condition, describe = () => `${condition}`) {
  for (let tries = 0; !await condition(); tries++) {
    assert.ok(tries < 3000, `Never came true: ${describe()}`);
    await pause(40);
  }
}

/** A command that runs on while the test reads what it says. */
function start(lab, words) {
  const child = lab.spawn(...words.split(" "));
  let hasEnded = false;
  const ending = child.status.then(() => hasEnded = true);
  const command = {
    said: "",
    signal: (name) => child.kill(name),
    says: (pattern) =>
      until(() => pattern.test(command.said), () => `${pattern} in ${command.said}`),
    async [Symbol.asyncDispose]() {
      if (!hasEnded) child.kill("SIGKILL");
      await Promise.all([reading, ending]);
    },
  };
  const reading = Promise.all([child.stdout, child.stderr].map(async (stream) => {
    for await (const text of stream.pipeThrough(new TextDecoderStream())) command.said += text;
  }));
  return command;
}

Deno.test("the queue", { ignore: skipsRedis }, async (test) => {
  await using redis = new TestRedis();
  using home = new TestLab(), away = new TestLab(), edited = new TestLab();
  edited.edit("lib/dice/battle.ts", /$/, "// Another version.\n");
  const queue = `--queue ${redis.urlWithPassword}`, work = `worker ${queue} --threads 1`;
  await using stranger = start(edited, work), doomed = start(away, work);
  await using later = new AsyncDisposableStack();
  const workers = [];

  async function countTasks(state) {
    const lists = await redis.client.keys(`*:${state}`);
    const lengths = await Promise.all(lists.map((list) => redis.client.llen(list)));
    return lengths.reduce((sum, length) => sum + length, 0);
  }

  await test.step("gives the bytes of threads, though a worker dies and Redis restarts", async () => {
    const params = {
      settings: { ...DEFAULT_SETTINGS, opponents: 1 },
      player: BOTS.level2,
      measuringCap: 400,
    };
    const jobs = [{ trial: diceGame, params, seeds: "queue", count: 30_001 }];
    const options = { rootSeed: 1, threads: 1 }, notices = [], played = [];
    let done;
    takePassword(redis.urlWithPassword);
    using _ = { [Symbol.dispose]: () => Deno.env.delete(PASSWORD_VARIABLE) };
    const chunks = playJobs(jobs, {
      ...options,
      queue: redis.url,
      onProgress: (progress) => void (notices.push(progress.notice), done = progress.done),
    });
    const take = async () => played.push((await chunks.next()).value.json);
    const signal = (commands, name) => commands.forEach((command) => command.signal(name));
    async function freezeInMidTask(commands) {
      do {
        signal(commands, "SIGCONT");
        await take();
        signal(commands, "SIGSTOP");
      } while (await countTasks("active") === 0);
    }

    await freezeInMidTask([doomed]);
    doomed.signal("SIGKILL");
    await redis.restart({ keepsData: true });
    assert.ok(await countTasks("active") > 0);
    workers.push(later.use(start(away, work)), later.use(start(away, work)));
    for (const worker of workers) await worker.says(/Playing lib\/dice\/dice_trial\.ts/);
    while (played.length < 40) await take();
    await freezeInMidTask(workers);
    await redis.restart({ keepsData: false });
    signal(workers, "SIGCONT");
    for await (const { json } of chunks) played.push(json);

    assert.deepEqual(played, await Array.fromAsync(playJobs(jobs, options), ({ json }) => json));
    assert.equal(done, 30_001);
    const refusal =
      /refuses lib\/dice\/dice_trial\.ts.*: its code differs in lib\/dice\/battle\.ts\./;
    assert.match(notices.join("\n"), refusal);
    await stranger.says(refusal);
    assert.doesNotMatch(stranger.said, /Playing/);
  });

  const addTrial = (lab, body) => lab.addTrial(body, 200);

  await test.step("a notebook's results are those of threads, and nothing holds the password", async () => {
    home.addNotebook("sums", [
      addTrial(home, "return seed / 7;"),
      `await lab.data("facts", facts);`,
    ]);
    addTrial(away, "return seed / 7;");
    const { code, out, err } = await home.lab(`run sums ${queue}`);
    assert.equal(code, 0, err);
    assert.match(err, /200 trials played/);
    const texts = [
      out,
      err,
      ...workers.map(({ said }) => said),
      ...home.list("").map((path) => home.read(path)),
    ];
    // This test's own server is among the lab's files.
    assert.equal(texts.filter((text) => text.includes(redis.password)).length, 1);
    assert.match((await home.lab("run sums --force --threads 1")).out, /Nothing changed/);
  });

  await test.step("a trial's failure comes back as it does from threads", async () => {
    for (const lab of [home, away]) {
      lab.edit("lib/lines/engine.ts", /(apply\(state, token\)) \{/, "$1 { null.x;");
    }
    const measure = async (flags) => {
      const { code, err } = await home.lab(`measure --game lines --games 1 ${flags}`);
      // The frames of the pool follow those of the trial.
      return { code, err: err.match(/^Error: The trial.*\n.*/m)?.[0] };
    };
    const fromThreads = await measure("--threads 1");
    assert.match(
      fromThreads.err,
      /game_trial\.ts failed on seed \d+: TypeError.*\n +at .*engine\.ts/,
    );
    assert.deepEqual(await measure(queue), fromThreads);
  });

  await test.step("a wrong password is named, and not repeated", async () => {
    const { code, err } = await home.lab(`measure --queue ${redis.url.replace("//", "//:guess@")}`);
    assert.deepEqual([code, err], [
      2,
      `error: Redis at ${redis.url} wants another password. Put it in ${PASSWORD_VARIABLE}.\n`,
    ]);
  });

  await test.step("a run says what it waits for, and has as many tasks out as suit its workers", async () => {
    addTrial(home, "return seed / 9;");
    await using run = start(home, `run sums ${queue}`);
    await run.says(
      /refuses experiments\/my_trial\.ts: its code differs in experiments\/my_trial\.ts/,
    );
    await run.says(/Waiting for a worker to play experiments\/my_trial\.ts.*worker --queue redis/);
    assert.ok(!run.said.includes(redis.password));

    // A big machine says that it will play. All 40 tasks are then put out, where a few were before.
    assert.ok(await countTasks("wait") < 40);
    const refusals = Object.fromEntries(
      (await redis.client.hkeys(BOARD)).map((name) => [name, null]),
    );
    const notice = { kind: "answer", from: "attic", threads: 64, refusals };
    await redis.client.hset(BOARD, crypto.randomUUID(), JSON.stringify({ at: Date.now(), notice }));
    await until(async () => await countTasks("wait") === 40);
  });

  await test.step("when all are killed, the next worker clears their tasks away", async () => {
    for (const worker of [stranger, ...workers]) await worker[Symbol.asyncDispose]();
    // In place of waiting for the notices to grow old.
    for (const [name, json] of Object.entries(await redis.client.hgetall(BOARD))) {
      await redis.client.hset(BOARD, name, JSON.stringify({ ...JSON.parse(json), at: 0 }));
    }
    assert.ok(await countTasks("wait") > 0);
    await later.use(start(away, work)).says(/Ready/);
    const lasting = [];
    for (const key of await redis.client.keys("*")) {
      if (await redis.client.pttl(key) === -1) lasting.push(key);
    }
    assert.deepEqual([lasting, await redis.client.hlen(BOARD)], [[BOARD], 1]);
  });
});

Deno.test("threads do not load BullMQ", async () => {
  using lab = new TestLab();
  lab.edit(
    "lib/cli/main.ts",
    /$/,
    `
    const { cache } = (await import("node:module")).createRequire(import.meta.url);
    const isLoaded = () => Object.keys(cache).some((path) => /bullmq|ioredis/.test(path));
    const before = isLoaded();
    await import("../lab/pool/queue/queue_pool.ts");
    console.error(before, isLoaded());`,
  );
  assert.equal((await lab.labAlone("measure --games 1 --threads 1")).err, "false true\n");
});

Deno.test("a worker takes no file but its lab's games and trials", async () => {
  const trial = "lib/dice/dice_trial.ts";
  const paths = [
    "../other/lib/dice/dice_trial.ts",
    "lib/../../other.ts",
    "lib/dice/../cli/main.ts",
    "lib/dice\\..\\cli\\main.ts",
    inLab(trial),
    "data:text/javascript,1//.ts",
    "lib/cli/main.ts",
    "lib/game/testing/golden.ts",
    "lib/layers_test.ts",
    ".ci/check_types.ts",
  ];
  for (const path of paths) {
    for (const program of [{ trial: path, handed: {} }, { trial, handed: { rules: path } }]) {
      const { refusal } = await findProgram({ ...program, files: {} });
      assert.ok(refusal.startsWith(`${path} is not among`), refusal);
    }
  }
});

Deno.test("a password leaves the command line however it is typed", () => {
  const cases = [
    ["redis://:pw@box:7000/2", "redis://box:7000/2", "pw"],
    ["--queue=rediss://ann:p%40w@box", "--queue=rediss://ann@box", "p@w"],
    ["--qeue=REDIS://:a:b@c/d#e?@box", "--qeue=REDIS://box", "a:b@c/d#e?"],
    ["redis://lab@box:7000", "redis://lab@box:7000", undefined],
    ["redis://ann@home:pw@box", "redis://ann@home@box", "pw"],
    ["redis://ann:@box", "redis://ann@box", undefined],
    ["https://box/#a:b@c", "https://box/#a:b@c", undefined],
  ];
  for (const [typed, kept, password] of cases) {
    assert.deepEqual([takePassword(typed), Deno.env.get(PASSWORD_VARIABLE)], [kept, password]);
    Deno.env.delete(PASSWORD_VARIABLE);
  }
  assert.deepEqual(parseAddress("rediss://[::1]/3"), { host: "::1", port: 6379, db: 3, tls: {} });
  for (
    const url of ["box:6379", ":pw@box", "http://:pw@box", "redis://box?password=pw", "redis://"]
  ) {
    assert.throws(
      () => parseAddress(url),
      ({ message }) => /^Bad value/.test(message) && !/pw/.test(message),
    );
  }
});

/** The name under which Redis knows whoever gives this URL on the command line. */
async function userAt(url) {
  using link = new RedisConnection(takePassword(url), () => {});
  return await Promise.race([link.redis.acl("WHOAMI"), link.refused]);
}

Deno.test(
  "the worker command that a run prints logs in as the run did",
  { ignore: skipsRedis },
  async () => {
    await using redis = new TestRedis();
    using _ = { [Symbol.dispose]: () => Deno.env.delete(PASSWORD_VARIABLE) };
    await redis.client.acl("SETUSER", "guest", "on", "nopass", "+@all");
    assert.equal(await userAt(redis.url.replace("//", "//guest@")), "guest");
    for (const user of ["lab", "o'neil&co"]) {
      await redis.client.acl("SETUSER", user, "on", ">its own", "+@all");
      const advice = workerAdvice(takePassword(redis.url.replace("//", `//${user}:its own@`)));
      assert.match(advice, /the password in AUDAMIR_LAB_PASSWORD/);
      const pasted = execFileSync("sh", ["-c", `printf %s ${advice.split("--queue ")[1]}`]);
      assert.equal(await userAt(`${pasted}`), user);
    }
  },
);

Deno.test("the manual's Redis command takes any password", { ignore: skipsRedis }, async () => {
  const [line] = Deno.readTextFileSync(inLab("docs/machines.md")).match(/^redis-server .*/m);
  const port = freePort(), url = `redis://127.0.0.1:${port}`;
  using _ = { [Symbol.dispose]: () => Deno.env.delete(PASSWORD_VARIABLE) };
  Deno.env.set(PASSWORD_VARIABLE, `it's "two words" \\n $HOME #`);
  const args = ["-c", `exec ${line.replace(/--bind \S+/, "")} --bind 127.0.0.1 --port ${port}`];
  await using _server = new Deno.Command("sh", { args, stdout: "null" }).spawn();
  assert.equal(await userAt(url), "default");
  await assert.rejects(userAt(url.replace("//", "//:it's@")), /password/);
});
