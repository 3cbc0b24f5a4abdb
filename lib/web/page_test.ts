// Browser tests of the page as a whole. They share a process and a browser, which are slow to start.

import "./testing/browser_tests/exported_scripts.ts";
import "./testing/browser_tests/navigation.ts";
import "./testing/browser_tests/network.ts";
import "./testing/browser_tests/own_bots.ts";
import "./testing/browser_tests/page.ts";
import "./testing/browser_tests/saved_games.ts";
import "./testing/browser_tests/two_testers.ts";
