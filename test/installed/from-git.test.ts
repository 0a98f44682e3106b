import { describeWith, program } from "../needs.js";
import { itDoesTheMainJobs } from "./main-jobs.js";
import { useStranger } from "./stranger.js";

describeWith([program("git")], "the package, installed from a git URL", () => {
  itDoesTheMainJobs(useStranger("git"), { "this Node.js": process.execPath });
});
