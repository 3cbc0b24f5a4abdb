# Posts what review.yml found. Its token can write, so it runs only the default branch's code,
# restores no cache, and takes the review's files as data.
name: Comment

on:
  workflow_run:
    workflows: [Review]
    types: [completed]

permissions:
  actions: read # the review's files
  contents: write # the pictures, under refs/charts/
  pull-requests: write # the comment

concurrency:
  group: comment-${{ github.event.workflow_run.head_repository.id }}-${{ github.event.workflow_run.head_branch }}

jobs:
  post:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    env:
      NO_COLOR: 1
    steps:
      - uses: actions/checkout@v7
        with:
          sparse-checkout: lib/cli/github
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6

      # Unlike a name, a pattern may match nothing, as after a run that failed early.
      - uses: actions/download-artifact@v8
        with:
          pattern: comment
          merge-multiple: true
          path: ${{ runner.temp }}/review
          run-id: ${{ github.event.workflow_run.id }}
          github-token: ${{ github.token }}

      - name: Publish the pictures and post the comment
        env:
          GITHUB_TOKEN: ${{ github.token }}
        run: deno run --no-config --no-npm --no-remote -A lib/cli/github/comment.ts "$RUNNER_TEMP/review"
