// Browser tests of playing each game. They share a process and a browser, which are slow to start.

import "./testing/browser_tests/analysis.ts";
import "./testing/browser_tests/boards.ts";
import "./testing/browser_tests/hint.ts";
import "./testing/browser_tests/layout.ts";
import "./testing/browser_tests/play.ts";
import "./testing/browser_tests/presses.ts";
