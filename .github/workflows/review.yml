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
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
      - uses: actions/cache/restore@v4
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

      # The plain cache action would keep the games only when the check passed.
      - uses: actions/cache/save@v4
        if: ${{ !cancelled() }}
        with:
          path: .lab/cache
          key: games-${{ github.sha }}

      # A pull request is checked out as a merge into its base, which is the first parent. A push
      # may bring several commits, and the first one has nothing before it.
      - name: Report what changed
        if: ${{ !cancelled() }}
        env:
          BASE: ${{ github.event_name == 'push' && github.event.before || 'HEAD~1' }}
        run: |
          git cat-file -e "$BASE^{commit}" 2>/dev/null || BASE=HEAD
          deno task --quiet lab diff "$BASE" --html review.html >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: review
          path: review.html
