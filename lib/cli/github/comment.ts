// Publishes a review's pictures, and keeps one comment on its pull request up to date.
//
//   comment.ts FOLDER    with summary.md and charts/, in a job that the end of a Review run started
//
// The run may be a fork's, which then chose the folder's files and the run's title. Only GitHub's
// own facts decide whether anything is published, and where. This runs with a token that can write,
// so it imports no package.

import { lstatSync } from "node:fs";
import { join } from "node:path";
import { commitPictures } from "./pictures.ts";

/** The `workflow_run` of the event. */
interface Run {
  id: number;
  run_attempt: number;
  event: string;
  display_title: string;
  html_url: string;
  conclusion: string;
  head_sha: string;
  head_branch: string;
  head_repository: { id: number };
  repository: { id: number };
}

interface PullRequest {
  head: { sha: string; ref: string; repo: { id: number } | null };
}

interface Comment {
  id: number;
  body: string;
  user: { login: string } | null;
}

const AUTHOR = "github-actions[bot]";
const MARKER = /^<!-- audamir-lab review: run (\d+), attempt (\d+) -->/;
const MOST_CHARACTERS = 65_536;
const PAGE_SIZE = 100;

/** By a run's conclusion, where that is no failure. */
const VERDICTS: Record<string, string> = { success: "passed", cancelled: "was cancelled" };

function variable(name: string): string {
  const value = Deno.env.get(name);
  if (!value) throw new Error(`${name} is not set.`);
  return value;
}

async function request<T>(method: string, path: string, body?: { body: string }): Promise<T> {
  const url = `${variable("GITHUB_API_URL")}/repos/${variable("GITHUB_REPOSITORY")}/${path}`;
  const response = await fetch(url, {
    method,
    headers: {
      accept: "application/vnd.github+json",
      authorization: `Bearer ${variable("GITHUB_TOKEN")}`,
      "content-type": "application/json",
    },
    body: JSON.stringify(body),
  });
  if (response.ok) return response.json();
  const answer = (await response.text()).replace(/\s+/g, " ").slice(0, 300);
  throw new Error(`GitHub answered ${method} ${path} with ${response.status}: ${answer}`);
}

function isHeadOf({ head }: PullRequest, run: Run): boolean {
  return head.sha === run.head_sha && head.ref === run.head_branch &&
    head.repo?.id === run.head_repository.id;
}

/** Anyone can write the marker, so the author counts too. */
async function findComment(number: string): Promise<Comment | undefined> {
  for (let page = 1;; page++) {
    const path = `issues/${number}/comments?per_page=${PAGE_SIZE}&page=${page}`;
    const comments = await request<Comment[]>("GET", path);
    const own = comments.find(({ user, body }) => user?.login === AUTHOR && MARKER.test(body));
    if (own || comments.length < PAGE_SIZE) return own;
  }
}

function isNewer({ body }: Comment, run: Run): boolean {
  const [id, attempt] = body.match(MARKER)!.slice(1).map(Number);
  return (id - run.id || attempt - run.run_attempt) > 0;
}

/** Whether it worked. A review is worth posting without its pictures. */
function publishPictures(folder: string): boolean {
  try {
    commitPictures(join(folder, "charts"), "origin");
    return true;
  } catch (error) {
    console.error(`No picture was published. ${(error as Error).message}`);
    Deno.exitCode = 1;
    return false;
  }
}

const isOfFork = (run: Run) => run.head_repository.id !== run.repository.id;

/** GitHub's facts come first, where nothing in the summary can hide them. */
function bodyOf(run: Run, summaryPath: string, hasPictures: boolean): string {
  const check = [
    `<!-- audamir-lab review: run ${run.id}, attempt ${run.run_attempt} -->\n`,
    `[The check](${run.html_url}) of ${run.head_sha}`,
  ].join("\n");
  if (run.conclusion === "action_required") {
    return `${check} waits for a maintainer's approval. The review will appear here once it has run.`;
  }
  const facts = `${check} ${VERDICTS[run.conclusion] ?? "**did not pass**"}.`;
  if (!lstatSync(summaryPath, { throwIfNoEntry: false })?.isFile()) {
    return `${facts} There is no report, and the log says why.`;
  }
  const notes = [
    isOfFork(run) && "The fork's own code wrote what follows.",
    !hasPictures && "The pictures could not be published. Open the page.",
  ].filter(Boolean);
  const body = `${[facts, ...notes].join(" ")}\n\n${Deno.readTextFileSync(summaryPath)}`;
  if (body.length <= MOST_CHARACTERS) return body;
  return `${facts} The report is too long for a comment. Read it in the check's summary.`;
}

async function post(folder: string): Promise<string> {
  const run: Run = JSON.parse(Deno.readTextFileSync(variable("GITHUB_EVENT_PATH"))).workflow_run;
  if (run.event === "push" && !isOfFork(run)) {
    // The run's own summary shows them.
    publishPictures(folder);
    return "A push gets no comment.";
  }
  if (run.event !== "pull_request") return "Nothing was posted: the run is of no pull request.";
  const number = run.display_title.match(/^#(\d+) /)?.[1];
  if (!number) throw new Error("The run's name does not start with a pull request's number.");
  if (!isHeadOf(await request("GET", `pulls/${number}`), run)) {
    return `Nothing was posted: the run is not of the latest commit of #${number}.`;
  }
  const comment = await findComment(number);
  if (comment && isNewer(comment, run)) return "Nothing was posted: a newer run has reported.";

  const body = bodyOf(run, join(folder, "summary.md"), publishPictures(folder));
  if (comment) await request("PATCH", `issues/comments/${comment.id}`, { body });
  else await request("POST", `issues/${number}/comments`, { body });
  return `${comment ? "Updated" : "Posted"} the comment on #${number}.`;
}

try {
  console.log(await post(Deno.args[0]));
} catch (error) {
  console.error(`The comment was not posted. ${(error as Error).message}`);
  Deno.exitCode = 1;
}
