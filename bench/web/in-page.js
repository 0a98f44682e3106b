// Evaluated in the page.
{
  const frame = () => new Promise(requestAnimationFrame);
  // A task that is queued during a frame runs once that frame is painted.
  const painted = () => frame().then(() => new Promise((resolve) => setTimeout(resolve)));

  window.bench = {
    /** From the next Enter to the paint of that command with its reply. */
    expectReply() {
      const command = document.activeElement.value || "(Enter)";
      const latestTurn = () =>
        [...document.querySelector(".column").children].findLast((child) => child.matches(".gathering"))
          .lastElementChild;
      const before = latestTurn();
      const pressed = new Promise((resolve) => {
        addEventListener("keydown", ({ timeStamp }) => resolve(timeStamp), { once: true });
      });
      this.reply = new Promise((resolve, reject) => {
        const patience = setTimeout(() => reject(new Error(`No reply to "${command}".`)), 10_000);
        const observer = new MutationObserver(async () => {
          const turn = latestTurn();
          const isAnswer = turn !== before && turn.querySelector(".command").textContent === command;
          if (!isAnswer || !turn.querySelector("p, pre")) return;
          clearTimeout(patience);
          observer.disconnect();
          await painted();
          const shown = performance.now();
          resolve(shown - (await pressed));
        });
        observer.observe(document.querySelector(".transcript"), { childList: true, subtree: true });
      });
    },

    /** The time of each frame while an element scrolls. */
    async scroll(selector, x, y, frames) {
      const times = [];
      for (let before = await frame(); times.length < frames; ) {
        document.querySelector(selector).scrollBy(x, y);
        const now = await frame();
        times.push(now - before);
        before = now;
      }
      return times;
    },

    async shownAt() {
      await painted();
      return performance.now();
    },

    async transferred() {
      await document.fonts.ready;
      return performance.getEntries().reduce((total, entry) => total + (entry.encodedBodySize ?? 0), 0);
    },
  };
}
