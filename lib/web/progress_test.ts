// Browser tests of pay, progress and the campaign. They share a process and a browser, which are slow to start.

import "./testing/browser_tests/campaign.ts";
import "./testing/browser_tests/pay.ts";
import "./testing/browser_tests/progress.ts";
import "./testing/browser_tests/promises.ts";
import "./testing/browser_tests/restore.ts";
