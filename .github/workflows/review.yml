name: Review

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  results:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      NO_COLOR: 1
      BASE: ${{ github.event.pull_request.base.sha || 'HEAD~1' }}
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
      - uses: actions/cache@v4
        with:
          path: .lab/cache
          key: games-${{ github.sha }}
          restore-keys: games-

      - id: check
        run: deno task lab check

      # Stale results would hide what the change did. The games are cached by now, so this is quick.
      - name: Bring stale results up to date
        if: ${{ failure() && steps.check.outcome == 'failure' }}
        run: |
          echo "**The check failed.** Its log says why." >> "$GITHUB_STEP_SUMMARY"
          deno task lab run

      - name: Report what changed
        if: ${{ !cancelled() }}
        run: deno task --quiet lab diff "$BASE" --html review.html >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: review
          path: review.html
