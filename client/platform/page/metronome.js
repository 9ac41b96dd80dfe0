// A worker that keeps time for a hidden tab.
setInterval(() => postMessage(0), 50);
