import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";

const SCRIPT = join(import.meta.dirname!, "comment.ts");
const BOT = { login: "github-actions[bot]" }, HOME = { id: 1 }, FORK = { id: 2 };
const FIRST = "a".repeat(40), SECOND = "b".repeat(40);
const RUN = {
  id: 50,
  run_attempt: 1,
  event: "pull_request",
  display_title: "#7 Pay more",
  html_url: "http://127.0.0.1/runs/50",
  conclusion: "success",
  head_sha: FIRST,
  head_branch: "pay",
  head_repository: HOME,
  repository: HOME,
};

type Comment = { id: number; body: string; user: { login: string } | null };
type Job = { run?: Partial<typeof RUN>; env?: Record<string, string>; chart?: string };

/** The part of GitHub's API that the script uses, with pull request 7 of ours/lab. */
function standIn() {
  const state = {
    head: { sha: FIRST, ref: "pay", repo: HOME as typeof HOME | null },
    comments: [] as Comment[],
    failing: "",
    pictures: [] as string[],
  };
  const refuse = (status: number, message: string) => Response.json({ message }, { status });
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    const { pathname, searchParams } = new URL(request.url);
    const route = `${request.method} ${pathname.replace("/api/repos/ours/lab/", "")}`;
    if (request.headers.get("authorization") !== "Bearer secret") {
      return refuse(401, "Bad credentials");
    }
    if (route === state.failing) return new Response("<h1>\nUnavailable</h1>", { status: 503 });
    if (route === "GET pulls/7") return Response.json({ head: state.head });
    if (route === "GET issues/7/comments") {
      const size = Math.min(100, Number(searchParams.get("per_page") ?? 30));
      const page = Number(searchParams.get("page") ?? 1);
      return Response.json(state.comments.slice((page - 1) * size, page * size));
    }
    const edited = state.comments.find(({ id }) => route === `PATCH issues/comments/${id}`);
    if (!edited && route !== "POST issues/7/comments") return refuse(404, "Not Found");
    const { body } = await request.json();
    if (body.length > 65_536) return refuse(422, "Body is too long");
    if (edited) edited.body = body;
    else state.comments.push({ id: state.comments.length + 1, body, user: BOT });
    return Response.json({}, { status: edited ? 200 : 201 });
  });

  async function post(summary: string | undefined, { run, env, chart }: Job = {}) {
    const folder = Deno.makeTempDirSync(), event = join(folder, "event.json");
    Deno.writeTextFileSync(event, JSON.stringify({ workflow_run: { ...RUN, ...run } }));
    if (summary !== undefined) Deno.writeTextFileSync(join(folder, "summary.md"), summary);
    const git = (...args: string[]) => execFileSync("git", args, { cwd: folder, encoding: "utf8" });
    git("init", "-q");
    git("init", "-q", "--bare", "origin");
    Deno.mkdirSync(join(folder, "charts"));
    if (chart) Deno.writeTextFileSync(join(folder, "charts", chart), "<svg/>");
    const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
      args: ["run", "--no-config", "--no-npm", "--no-remote", "-A", SCRIPT, "."],
      cwd: folder,
      clearEnv: true,
      env: {
        DENO_DIR: join(import.meta.dirname!, "../../../.lab/comment-test"),
        GITHUB_API_URL: `http://127.0.0.1:${server.addr.port}/api`,
        GITHUB_REPOSITORY: "ours/lab",
        GITHUB_TOKEN: "secret",
        GITHUB_EVENT_PATH: event,
        PATH: Deno.env.get("PATH")!,
        ...env,
      },
    }).output();
    state.pictures.push(...git("ls-remote", "origin").match(/refs\/charts\/\w+/g) ?? []);
    Deno.removeSync(folder, { recursive: true });
    return { code, output: await new Blob([stdout, stderr]).text() };
  }
  return Object.assign(state, { post, [Symbol.asyncDispose]: () => server.shutdown() });
}

Deno.test("the first push posts a comment, and the next one rewrites it", async () => {
  await using github = standIn();
  const summary = 'XP → 14% `$(x)` "quoted" \\ $&';
  assert.deepEqual(await github.post(summary), { code: 0, output: "Posted the comment on #7.\n" });
  assert.ok(
    github.comments[0].body.endsWith(`(${RUN.html_url}) of ${FIRST} passed.\n\n${summary}`),
  );

  github.head.sha = SECOND;
  await github.post("Second", { run: { id: 51, head_sha: SECOND, conclusion: "failure" } });
  assert.equal(github.comments.length, 1);
  assert.ok(github.comments[0].body.endsWith(`${SECOND} **did not pass**.\n\nSecond`));
});

Deno.test("an older run never overwrites a newer one", async () => {
  await using github = standIn();
  await github.post("Newest", { run: { run_attempt: 2 } });
  const older = [{ id: 9, run_attempt: 3 }, { run_attempt: 1 }, { id: 60, head_sha: SECOND }];
  for (const run of older) {
    assert.equal((await github.post("Older", { run })).code, 0);
    assert.match(github.comments[0].body, /Newest$/);
  }
  await github.post("Again", { run: { run_attempt: 10 } });
  assert.match(github.comments[0].body, /Again$/);
});

Deno.test("it finds its comment on a later page, and leaves others with the marker alone", async () => {
  await using github = standIn();
  const body = "<!-- audamir-lab review: run 999, attempt 1 -->";
  const others = Array.from({ length: 200 }, (_, i) => ({
    id: i + 1,
    ...[{ body, user: { login: "guest" } }, { body, user: null }, { body: `> ${body}`, user: BOT }][
      i % 3
    ],
  }));
  github.comments.push(...structuredClone(others));
  await github.post("First");
  await github.post("Second", { run: { id: 51 } });
  assert.deepEqual(github.comments.slice(0, -1), others);
  assert.match(github.comments[200].body, /Second$/);
});

Deno.test("a fork gets the summary, marked as its own, and its marker counts for nothing", async () => {
  await using github = standIn();
  github.head.repo = FORK;
  const run = { head_repository: FORK };
  await github.post("<!-- audamir-lab review: run 999, attempt 1 -->", { run });
  await github.post("Second", { run: { ...run, id: 51 } });
  assert.match(github.comments[0].body, /The fork's own code wrote what follows\.\n\nSecond$/);
});

Deno.test("a run cannot post on a pull request that is not its own", async () => {
  await using github = standIn();
  for (const run of [{ head_repository: FORK }, { head_branch: "other" }, { head_sha: SECOND }]) {
    assert.match((await github.post("Text", { run })).output, /^Nothing was posted/);
  }
  for (const display_title of ["Pay more", "#7/comments Pay more"]) {
    assert.match((await github.post("Text", { run: { display_title } })).output, /does not start/);
  }
  github.head.repo = null;
  assert.match((await github.post("Text")).output, /^Nothing was posted/);
  assert.deepEqual(github.comments, []);
});

Deno.test("pictures are published only for a pull request's latest commit, or for a push", async () => {
  await using github = standIn();
  github.head.repo = FORK;
  const publishes = async (run: Job["run"]) => {
    await github.post("Text", { run: { head_repository: FORK, ...run }, chart: "xp.svg" });
    return github.pictures.splice(0).length > 0;
  };
  const strays = [
    { head_repository: { id: 3 } },
    { head_sha: SECOND },
    { display_title: "#8 Pay more" },
    { event: "pull_request_review" },
    { event: "push" },
  ];
  for (const run of strays) assert.ok(!await publishes(run), JSON.stringify(run));
  assert.ok(await publishes({ event: "push", head_repository: HOME, display_title: "Merge" }));
  assert.deepEqual(github.comments, []);
  assert.ok(await publishes({}));
});

Deno.test("a run that awaits approval has not failed", async () => {
  await using github = standIn();
  await github.post(undefined, { run: { conclusion: "action_required" } });
  assert.match(github.comments[0].body, /of a+ waits for a maintainer's approval\./);
  await github.post("Approved", { run: { run_attempt: 2 } });
  assert.match(github.comments[0].body, /passed\.\n\nApproved$/);
});

Deno.test("the comment says what is missing, and no earlier report stays", async () => {
  await using github = standIn();
  assert.equal((await github.post("Earlier", { chart: "page.html" })).code, 1);
  assert.match(github.comments[0].body, /pictures could not be published.*\n\nEarlier$/);
  await github.post(undefined, { run: { id: 51, conclusion: "cancelled" } });
  assert.match(github.comments[0].body, /was cancelled\. There is no report[^\n]*$/);
  await github.post("x".repeat(65_500), { run: { id: 52 } });
  assert.match(github.comments[0].body, /too long for a comment[^\n]*$/);
});

Deno.test("an error fails the job with its cause, and posts no second comment", async () => {
  await using github = standIn();
  const fails = async (message: RegExp, job?: Job) => {
    const { code, output } = await github.post("Later", job);
    assert.equal(code, 1);
    assert.match(output, message);
  };
  await fails(/GITHUB_API_URL is not set/, { env: { GITHUB_API_URL: "" } });
  await fails(/401: .*Bad credentials/, { env: { GITHUB_TOKEN: "expired" } });
  await fails(/GET pulls\/8 with 404/, { run: { display_title: "#8 Pay more" } });
  github.failing = "POST issues/7/comments";
  await fails(/POST issues\/7\/comments with 503: <h1> Unavailable/);

  github.failing = "";
  await github.post("Earlier");
  for (github.failing of ["GET issues/7/comments", "PATCH issues/comments/1"]) await fails(/503/);
  assert.equal(github.comments.length, 1);
  assert.match(github.comments[0].body, /Earlier$/);
});
