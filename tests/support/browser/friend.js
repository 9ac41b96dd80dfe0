// friend.js INVITE: opens its link in a browser, wins the first level, and prints the verdict.

import { DESKTOP, launchBrowser, Player } from "./player.js";
import { linkFor } from "./programs.js";

const browser = await launchBrowser();
try {
    const friend = await Player.at(browser, DESKTOP);
    await friend.open(linkFor(process.argv[2]));
    console.log(await friend.walkToWin());
    await friend.leave();
} finally {
    await browser.close();
}
